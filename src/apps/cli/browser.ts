/** What `serve --open` does with the GM's browser. After a double click there may be no terminal to read. */
import { once } from "node:events";
import { createServer } from "node:http";
import open from "open";
import * as z from "zod";
import type { BadInput } from "../../base/index.ts";
import { fetchIfProven } from "../../client/index.ts";
import { problemText } from "../../text/index.ts";
import { bind, LOOPBACK, originOf } from "../server/index.ts";

/** How long to wait for whatever holds the port, and for a browser to start. */
const [ANSWER_MS, BROWSER_MS] = [3000, 60_000];

/** The GM's page, with a ticket from the Spellwright at `url`. Nothing unless one runs there and has this key. */
export async function ticketLink(url: string, key: string): Promise<string | undefined> {
  const request = { method: "POST", headers: { Authorization: `Bearer ${key}` } };
  try {
    const answer = await fetchIfProven(key)(`${url}api/tickets`, {
      ...request,
      signal: AbortSignal.timeout(ANSWER_MS),
    });
    return `#/ticket/${z.object({ ticket: z.base64url() }).parse(await answer.json()).ticket}`;
  } catch {
    return undefined;
  }
}

/** Resolves to whether a browser could be asked to show it. */
export const openPage = (address: string): Promise<boolean> =>
  open(address).then(
    () => true,
    () => false,
  );

function adviceOn({ problem }: BadInput, port: number): string {
  if (problem.path[0] !== "--port") return problemText(problem);
  return (
    `It needs port ${port} of this computer, which another program is using. That may be an older Spellwright, or ` +
    "another user's.\n\nClose that program, or restart the computer. Then start Spellwright again."
  );
}

/** Says in the browser why the server did not start, on a page that is served once. */
export async function showFailure(error: BadInput, port: number): Promise<void> {
  const server = createServer((_, response) => {
    response.writeHead(200, { "Content-Type": "text/plain; charset=utf-8", Connection: "close" });
    response.end(`Spellwright could not start.\n\n${adviceOn(error, port)}\n`, () => server.emit("shown"));
  });
  const address = originOf(LOOPBACK, (await bind(server, 0, LOOPBACK)).port);
  const shown = once(server, "shown", { signal: AbortSignal.timeout(BROWSER_MS) }).catch(() => {});
  if (await openPage(address)) await shown;
  server.close().closeAllConnections();
}
