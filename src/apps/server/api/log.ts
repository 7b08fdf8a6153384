/** Following the log without a socket. */
import { createHash } from "node:crypto";
import { own } from "../../../base/index.ts";
import { operations } from "../../../client/index.ts";
import { sideOf } from "../../../engine/index.ts";
import { type LogQuery, type Place, playedBy } from "../../../session/index.ts";
import { roundText, whoseTurn } from "../../../text/index.ts";
import { isResult } from "../../../webhook/index.ts";
import { readInput } from "../errors.ts";
import { type Call, type Route, reply } from "./route.ts";

/** A `next` is a position, a digest of what waited for the seat, and an entry's id. */
function readAfter(after: string): { place: Place; digest?: string } {
  const [, position, digest, id] = /^(\d{1,15})(?::([\w-]+):(.*))?$/s.exec(after) ?? [];
  return { place: position === undefined ? { id: after } : { position: Number(position), id }, digest };
}

/** Whose turn it is in a fight, as the seat sees it. */
function turnAt({ room, seat }: Call) {
  const campaign = room.view(seat);
  const { combat } = campaign.table;
  if (!combat?.order) return undefined;
  const { acting } = combat.order;
  const actors = acting.flatMap((id) => own(campaign.actors, id) ?? []);
  const whose = whoseTurn(
    combat,
    actors.map((actor) => ({ name: actor.name, side: sideOf(actor), acting: true })),
  );
  const seats = room.seats.roster().filter((one) => playedBy(one, campaign).some((id) => acting.includes(id)));
  return { text: `${roundText(combat)}: ${whose}`, seats: seats.map(({ id }) => id) };
}

function look(call: Call, query: LogQuery) {
  const { room, seat } = call;
  const { entries, to, missed } = room.logSince(seat, query);
  const { requests, rolls = [] } = room.seats.seating(seat);
  const waiting = { requests, rolls, awaiting: room.seats.awaiting(seat), turn: turnAt(call) };
  const digest = createHash("sha256").update(JSON.stringify(waiting)).digest("base64url").slice(0, 11);
  return { to, digest, answer: { entries, next: `${to.position}:${digest}:${to.id}`, missed, ...waiting } };
}

export const logRoute: Route = {
  ...operations.getLog,
  async handle(call) {
    const { after, limit, wait, only } = readInput(operations.getLog.query, call.request.query());
    const from = after ? readAfter(after.trim()) : undefined;
    const wanted = { limit, only: only && isResult };
    let seen = look(call, { ...wanted, after: from?.place });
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
        seen = look(current, { ...wanted, after: seen.to });
      }
      return reply(seen.answer);
    });
  },
};
