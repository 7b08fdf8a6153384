/** What each request passes on its way to a route: the record, the faults that a test has set, and the rate limit. */
import { Hono } from "hono";
import { cors } from "hono/cors";
import { Refusal, refuse } from "./refusals.ts";
import { audienceOf, routes } from "./routes.ts";
import { parsed } from "./shapes.ts";

/** Timers may fire this many milliseconds early. */
const SLACK = 5;

export function front(world, { faults, rateLimit, gatewayUrl }) {
  const buckets = new Map();

  async function record(c, next) {
    const raw = await c.req.text();
    const { method } = c.req;
    const path = decodeURIComponent(c.req.path).replace(/^\/api(\/v10)?/, "");
    const request = { method, path, line: `${method} ${path}`, query: c.req.query(), raw, body: parsed(raw) };
    request.audience = audienceOf(world, request);
    world.requests.push(request);
    c.set("request", request);
    await next();
    request.status ??= c.res.status;
  }

  function takeFault(request) {
    const fault = faults.find(
      ({ times, match }) => times > 0 && (match instanceof RegExp ? match.test(request.line) : match(request)),
    );
    if (!fault) return {};
    fault.times -= 1;
    const interaction = world.interactions.get(request.path.split("/")[3]);
    if (interaction) interaction.wasHindered = true;
    return fault;
  }

  function bucketOf({ method, path }) {
    const key = `${method} ${path.replace(/messages\/.+/, "messages/:id")}`;
    if (!(buckets.get(key)?.resetAt > Date.now() + SLACK)) {
      const name = Buffer.from(key.replace(/\/(\d+|[\w-]{60,})/g, "")).toString("hex");
      buckets.set(key, { name, left: rateLimit.requests, resetAt: Date.now() + rateLimit.seconds * 1000 });
    }
    return buckets.get(key);
  }

  async function hinder(c, next) {
    const request = c.get("request");
    const bucket = bucketOf(request);
    if (bucket.wasTold) world.violations.push(`${request.line}: sent again before retry_after had passed`);
    const fault = bucket.left > 0 ? takeFault(request) : {};
    if (fault.status === 429) Object.assign(bucket, { left: 0, resetAt: Date.now() + fault.retryAfter * 1000 });
    const isLimited = bucket.left === 0;
    if (!isLimited) bucket.left -= 1;
    const wait = Math.max(0, bucket.resetAt - Date.now()) / 1000;
    c.header("X-RateLimit-Limit", String(rateLimit.requests));
    c.header("X-RateLimit-Remaining", String(bucket.left));
    c.header("X-RateLimit-Reset", String(bucket.resetAt / 1000));
    c.header("X-RateLimit-Reset-After", String(wait));
    c.header("X-RateLimit-Bucket", bucket.name);
    if (isLimited) {
      bucket.wasTold = true;
      c.header("Retry-After", String(Math.ceil(wait)));
      c.header("X-RateLimit-Scope", "user");
      return c.json({ message: "You are being rate limited.", retry_after: wait, global: false }, 429);
    }
    if (fault.status) return c.text("upstream connect error", fault.status);
    await fault.released;
    await next();
    if (!fault.losesAnswer) return;
    request.status = "lost";
    c.env.incoming.socket.destroy();
  }

  const api = routes(world, gatewayUrl);
  return (
    new Hono()
      // The documentation does not promise that a page may read the rate limit's headers, so none is exposed.
      .use(cors({ origin: (origin) => origin, allowHeaders: ["Content-Type", "Authorization"] }), record, hinder)
      .route("/api/v10", api)
      .route("/api", api)
      .all("*", () => refuse("noRoute"))
      .onError((error, c) => {
        if (!error.isBlameless) world.violations.push(`${c.req.method} ${c.req.path}: ${error.message}`);
        return error instanceof Refusal ? c.json(error.body, error.status) : c.text(error.stack, 500);
      })
  );
}
