import { Hono, type HonoRequest } from "hono";
import manifest from "../../../../package.json" with { type: "json" };
import { operations, schemas } from "../../../client/index.ts";
import { PROTOCOL } from "../../../session/index.ts";
import type { Session } from "../connection.ts";
import type { ServerContext } from "../context.ts";
import { ApiError, apiErrorFrom, errorResponse } from "../errors.ts";
import { isKey } from "../guards.ts";
import { adviceRoutes, campaignRoutes } from "./campaigns.ts";
import { commandRoutes } from "./commands.ts";
import { hostingRoutes } from "./hosting.ts";
import { openApi } from "./openapi.ts";
import { Call, type Exchange, type Route, readBody, reply } from "./route.ts";
import { seatRoutes } from "./seats.ts";
import { webhookRoutes } from "./webhook.ts";

const NAMES = { gm: "the GM", player: "a player", spectator: "a spectator", key: "the holder of the server's key" };

export function router(server: ServerContext): Hono {
  const hono = new Hono();
  for (const route of routes) {
    hono.on(route.method, route.path.replace(/\{(\w+)\}/g, ":$1"), (exchange: Exchange) =>
      serve(server, route, exchange),
    );
  }
  return hono.all("/api/*", () =>
    errorResponse(new ApiError("not-found", "There is no such route. /api/openapi.json lists them.")),
  );
}

async function serve(server: ServerContext, route: Route, exchange: Exchange): Promise<Response> {
  const request = exchange.req;
  const { limits, log } = server.options;
  const began = performance.now();
  let session: Session | undefined;
  let response: Response;
  try {
    session = admit(server, route, request);
    if (route.who !== "anyone") server.rates.spend(session?.seat.id ?? "key");
    const body = route.body && (await readBody(request, route.body, limits.messageBytes));
    // It is admitted again, since a seat may have been revoked or changed while its body was on the way.
    response = await route.handle(new Call(server, exchange, () => admit(server, route, request)), body);
  } catch (error) {
    const { destroyed, complete } = exchange.env.incoming;
    const isCutOff = destroyed && !complete;
    response = errorResponse(
      isCutOff ? new ApiError("malformed", "The request was cut off.") : apiErrorFrom(error, log),
    );
  }
  const { status } = response;
  const ms = Math.round(performance.now() - began);
  log(status < 400 ? "info" : "warn", "call", {
    route: route.name,
    status,
    ms,
    campaign: session?.room.id,
    seat: session?.seat.id,
  });
  return response;
}

/**
 * The caller's seat, or nothing for the key's holder and on a route that is open to all.
 * @throws {ApiError} unless the route is for this caller.
 */
function admit(server: ServerContext, { who }: Route, request: HonoRequest): Session | undefined {
  if (who === "anyone") return undefined;
  const [, token] = /^Bearer +(\S+)$/i.exec(request.header("Authorization") ?? "") ?? [];
  if (!token) throw new ApiError("unauthorized", "This needs a token, sent as Authorization: Bearer TOKEN.");
  const holdsKey = isKey(token, server.options.key);
  if (!holdsKey && who.every((each) => each === "key") && !server.store.seatOf(token)) {
    throw new ApiError("unauthorized", "This is not the server's key. It prints the right one when it starts.");
  }
  const session = holdsKey ? undefined : server.tables.admit(token);
  const id = request.param("id");
  if (session && id !== undefined && id !== String(session.room.id)) {
    throw new ApiError("forbidden", "This token is for another campaign.");
  }
  const caller = session?.seat.role ?? "key";
  if (!who.includes(caller)) throw new ApiError("forbidden", `This is not for ${NAMES[caller]} to do.`);
  return session;
}

/** Made once, since anybody may ask for it. */
let description: string | undefined;

export const routes: readonly Route[] = [
  {
    ...operations.health,
    handle: () => reply({ status: "ok", protocol: PROTOCOL, version: manifest.version }),
  },
  {
    name: "describe",
    method: "GET",
    path: "/api/openapi.json",
    summary: "This document",
    who: "anyone",
    replies: { 200: schemas.OpenApi },
    handle({ server }) {
      description ??= JSON.stringify(openApi(routes, server.options.engine.systems));
      return new Response(description, { headers: { "Content-Type": "application/json" } });
    },
  },
  ...campaignRoutes,
  ...adviceRoutes,
  ...commandRoutes,
  ...seatRoutes,
  ...webhookRoutes,
  ...hostingRoutes,
];
