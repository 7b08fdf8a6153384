import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";

/** Starts the built server on a free port. */
export async function serve(...flags) {
  const main = join(import.meta.dirname, "../../dist/cli/main.js");
  const server = spawn(process.execPath, [main, "serve", "--port", "0", ...flags], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  for await (const line of createInterface(server.stdout)) {
    const [url] = /http:\/\/localhost:\d+\//.exec(line) ?? [];
    if (url) return { url, stop: () => server.kill() && once(server, "exit") };
  }
  throw new Error("the app was not served");
}
