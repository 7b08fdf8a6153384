import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer, IncomingMessage, type Server } from "node:http";
import { hostname } from "node:os";
import { join } from "node:path";
import { getRequestListener } from "@hono/node-server";
import { serveStatic } from "@hono/node-server/serve-static";
import { Hono } from "hono";
import { secureHeaders } from "hono/secure-headers";
import { BadInput } from "../../base/index.ts";
import { router } from "./api/router.ts";
import { ServerContext, type ServerOptions } from "./context.ts";
import { bind, Door } from "./door.ts";
import { apiErrorFrom, errorResponse } from "./errors.ts";
import { checkSender, LOOPBACK, localUrl, type Names } from "./guards.ts";
import { CONTENT_POLICY } from "./policy.ts";
import { Sockets } from "./sockets.ts";

/** How long a stopping server waits for answers that are on their way. */
const GRACE_MS = 2000;

/**
 * Node takes every `Upgrade` for a socket's, but Java and `curl --http2` offer `h2c` with ordinary requests, and expect
 * an answer in HTTP/1.1. Node 20 has no `shouldUpgradeCallback`, and goes by this property.
 */
class PlainUnlessWebSocket extends IncomingMessage {
  declare isOffered: boolean;

  get upgrade(): boolean {
    return this.isOffered && this.headers.upgrade?.toLowerCase() === "websocket";
  }

  set upgrade(isOffered: boolean) {
    this.isOffered = isOffered;
  }
}

interface ListenOptions extends ServerOptions {
  /** The folder of the built app. */
  readonly app: string;
  /** 0 is any that is free. */
  readonly port: number;
  /** Without it, only this machine can connect until the GM lets phones in. */
  readonly host?: string;
  /** The origin at which a proxy shows the server. */
  readonly origin?: string;
}

interface Listening {
  /** For a browser on this machine. */
  readonly url: string;
  /** The origins for other devices, as it starts. */
  readonly addresses: readonly string[];
  close(): Promise<void>;
}

/**
 * Serves the app, the API and the socket.
 * @throws {BadInput} if the app is not there, or the port cannot be had.
 */
export async function listen(options: ListenOptions): Promise<Listening> {
  const { app, host = LOOPBACK, origin, log } = options;
  if (!existsSync(join(app, "index.html"))) throw new BadInput(`there is no app in ${app}; run npm run build`);
  const server = createServer({ IncomingMessage: PlainUnlessWebSocket });
  const bound = await bind(server, options.port, host);
  const door = new Door(server, bound, origin);

  const shared = new ServerContext(options, door);
  const machine = hostname().replace(/\.local$/, "");
  const hosts = [host, machine, `${machine}.local`, ...(origin ? [new URL(origin).hostname] : [])];
  const names = { hosts: hosts.map((name) => name.toLowerCase()), origin };
  const sockets = new Sockets(shared, names);
  server
    .on("request", getRequestListener(site(app, shared, names).fetch, { overrideGlobalObjects: false }))
    .on("upgrade", (request, stream, head) => sockets.upgrade(request, stream, head))
    // Such as running out of file handles, which those who are connected need not suffer for.
    .on("error", ({ code }: NodeJS.ErrnoException) => log("error", "network", { code }));
  log("info", "listening", { address: bound.address, port: bound.port });

  return {
    url: localUrl(host, bound.port),
    addresses: door.addresses,
    async close() {
      await door.fix();
      shared.waits.releaseAll();
      await drain(server, sockets);
      await shared.close(GRACE_MS);
      log("info", "stopped");
    },
  };
}

async function drain(server: Server, sockets: Sockets): Promise<void> {
  // A connection that falls idle after `close` would otherwise be kept alive.
  const sweep = setInterval(() => server.closeIdleConnections(), 10);
  const cutOff = setTimeout(() => {
    sockets.terminate();
    server.closeAllConnections();
  }, GRACE_MS);
  await Promise.all([sockets.close(), once(server.close(), "close")]);
  clearInterval(sweep);
  clearTimeout(cutOff);
}

/** An asset is named after its content. A stale copy of any other file would hide an update. */
function caching(path: string, { ok }: Response): string {
  if (path.startsWith("/api/")) return "no-store";
  return ok && path.startsWith("/assets/") ? "max-age=31536000, immutable" : "no-cache";
}

/** Serves the API, and the built app from `folder`. */
function site(folder: string, shared: ServerContext, names: Names): Hono {
  return new Hono()
    .use(secureHeaders({ xFrameOptions: "DENY", strictTransportSecurity: false }))
    .use(async (context, next) => {
      await next();
      context.header("Content-Security-Policy", `${CONTENT_POLICY}; frame-ancestors 'none'`);
      context.header("Cache-Control", caching(context.req.path, context.res));
    })
    .use(({ req }, next) => {
      checkSender(names, req.header("Host"), req.header("Origin"));
      return next();
    })
    .route("/", router(shared))
    .get("*", serveStatic({ root: folder, precompressed: true }))
    .onError((error) => {
      const trouble = apiErrorFrom(error, shared.options.log);
      shared.options.log("warn", "trouble", { code: trouble.code });
      return errorResponse(trouble);
    });
}
