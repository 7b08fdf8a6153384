import type { HttpBindings } from "@hono/node-server";
import type { Context, HonoRequest } from "hono";
import type * as z from "zod";
import type { Operation } from "../../../client/index.ts";
import type { Seat } from "../../../session/index.ts";
import type { Session } from "../connection.ts";
import type { ServerContext } from "../context.ts";
import { ApiError, readInput, readJson, tooLarge } from "../errors.ts";
import type { Room } from "../room.ts";

/** What Hono knows of a request that came through Node. */
export type Exchange = Context<{ Bindings: HttpBindings }>;

/** One call of a route by somebody who may make it. */
export class Call {
  readonly server: ServerContext;
  readonly #exchange: Exchange;
  /** The key's holder has none. */
  readonly #session: Session | undefined;
  readonly #admit: () => Session | undefined;

  /** @throws {ApiError} as `admit` does, unless the route is for this caller. */
  constructor(server: ServerContext, exchange: Exchange, admit: () => Session | undefined) {
    this.server = server;
    this.#exchange = exchange;
    this.#admit = admit;
    this.#session = admit();
  }

  /** The same call after a wait, in which its seat may have been revoked or changed. */
  readmitted(): Call {
    return new Call(this.server, this.#exchange, this.#admit);
  }

  get request(): HonoRequest {
    return this.#exchange.req;
  }

  /** The request as Node has it. */
  get incoming() {
    return this.#exchange.env.incoming;
  }

  get seat(): Seat {
    if (!this.#session) throw new Error("this route is not for the key");
    return this.#session.seat;
  }

  /** The seat's room or, for the key's holder, the one in the path. */
  get room(): Room {
    const id = this.param("id");
    const room = this.#session?.room ?? (/^\d{1,15}$/.test(id) ? this.server.tables.room(Number(id)) : undefined);
    if (!room) throw new ApiError("not-found", "There is no such campaign.");
    return room;
  }

  param(name: string): string {
    return this.request.param(name) ?? "";
  }
}

/** A route as data. The router, the OpenAPI document and the test of roles are all made from these. */
export interface Route<Body = unknown> extends Operation<Body> {
  handle(call: Call, body: Body): Response | Promise<Response>;
}

/** Ties a handler's body to its schema. */
export const route = <Body>(definition: Route<Body>): Route => definition;

export const reply = (body: unknown, status = 200): Response => Response.json(body, { status });

export const done = (): Response => new Response(null, { status: 204 });

/** An empty body is one with no fields. */
export async function readBody<Body>(request: HonoRequest, schema: z.ZodType<Body>, most: number): Promise<Body> {
  if (Number(request.header("Content-Length")) > most) throw tooLarge(most);
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of request.raw.body?.values({ preventCancel: true }) ?? []) {
    size += chunk.length;
    if (size > most) throw tooLarge(most);
    chunks.push(chunk);
  }
  return readInput(schema, readJson(new TextDecoder().decode(Buffer.concat(chunks)) || "{}"));
}
