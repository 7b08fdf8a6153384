/** Following the log without a socket. */
import { createHash } from "node:crypto";
import { operations } from "../../../client/index.ts";
import type { Place } from "../../../session/index.ts";
import { readInput } from "../errors.ts";
import { type Call, type Route, reply } from "./route.ts";

/** A `next` is a position, a digest of what waited for the seat, and an entry's id. */
function readAfter(after: string): { place: Place; digest?: string } {
  const [, position, digest, id] = /^(\d{1,15})(?::([\w-]+):(.*))?$/s.exec(after) ?? [];
  return { place: position === undefined ? { id: after } : { position: Number(position), id }, digest };
}

function look({ room, seat }: Call, place: Place | undefined, limit: number) {
  const { entries, to, missed } = room.logSince(seat, place, limit);
  const { requests, rolls = [] } = room.seats.seating(seat);
  const waiting = { requests, rolls, awaiting: room.seats.awaiting(seat) };
  const digest = createHash("sha256").update(JSON.stringify(waiting)).digest("base64url").slice(0, 11);
  return { to, digest, answer: { entries, next: `${to.position}:${digest}:${to.id}`, missed, ...waiting } };
}

export const logRoute: Route = {
  ...operations.getLog,
  async handle(call) {
    const { after, limit, wait } = readInput(operations.getLog.query, call.request.query());
    const from = after ? readAfter(after.trim()) : undefined;
    let seen = look(call, from?.place, limit);
    const { digest = seen.digest } = from ?? {};
    const isNews = () => seen.answer.entries.length > 0 || seen.answer.missed || seen.digest !== digest;
    if (!from || wait === 0 || isNews()) return reply(seen.answer);
    return call.server.waits.hold(call.seat.id, wait * 1000, call.request.raw.signal, async (over) => {
      let current = call;
      while (!isNews() && !over.aborted) {
        await current.room.nextChange(over);
        if (over.aborted) break;
        // The seat may have been revoked meanwhile.
        current = call.readmitted();
        seen = look(current, seen.to, limit);
      }
      return reply(seen.answer);
    });
  },
};
