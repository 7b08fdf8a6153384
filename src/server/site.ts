import { serveStatic } from "@hono/node-server/serve-static";
import { Hono } from "hono";
import { secureHeaders } from "hono/secure-headers";
import { CONTENT_POLICY } from "./policy.ts";

/** Serves the built app from `folder`. */
export function site(folder: string): Hono {
  return new Hono()
    .use(secureHeaders({ xFrameOptions: "DENY", strictTransportSecurity: false }))
    .use(async (context, next) => {
      await next();
      context.header("Content-Security-Policy", `${CONTENT_POLICY}; frame-ancestors 'none'`);
      // An asset is named after its content. A stale copy of anything else would hide an update.
      const lasts = context.res.ok && context.req.path.startsWith("/assets/");
      context.header("Cache-Control", lasts ? "max-age=31536000, immutable" : "no-cache");
    })
    .get("*", serveStatic({ root: folder }));
}
