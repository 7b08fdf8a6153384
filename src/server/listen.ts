import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:http";
import { isIPv6 } from "node:net";
import { join } from "node:path";
import { getRequestListener } from "@hono/node-server";
import { BadInput } from "../engine/bad-input.ts";
import { quoted } from "../engine/names.ts";
import { site } from "./site.ts";

const LOOPBACK = "127.0.0.1";

interface Listening {
  readonly url: string;
  close(): void;
}

/**
 * Serves the app in `folder` to this machine alone, unless `host` is an address that others can reach. Port 0 is any free port.
 * @throws {BadInput} if the app is not there, or the port cannot be had.
 */
export async function listen(folder: string, port: number, host = LOOPBACK): Promise<Listening> {
  if (!existsSync(join(folder, "index.html"))) throw new BadInput(`there is no app in ${folder}; run npm run build`);
  const server = createServer(getRequestListener(site(folder).fetch, { overrideGlobalObjects: false }));
  // No other port is tried: a browser keeps campaigns by address, so the app would seem to have lost them.
  await once(server.listen(port, host), "listening").catch(({ code, message }: NodeJS.ErrnoException) => {
    if (code !== "EADDRINUSE" && code !== "EACCES") {
      throw new BadInput(`${quoted(host)} is not an address of this machine (${code})`, ["--host"]);
    }
    const why = code === "EADDRINUSE" ? `port ${port} is in use, perhaps by another Spellwright` : message;
    throw new BadInput(`${why}; choose another`, ["--port"]);
  });
  const address = server.address();
  const name = host === LOOPBACK ? "localhost" : isIPv6(host) ? `[${host}]` : host;
  return {
    url: `http://${name}:${typeof address === "object" ? address?.port : port}/`,
    close: () => void server.close().closeAllConnections(),
  };
}
