import { operations, proofOf } from "../../../client/index.ts";
import type { Door } from "../door.ts";
import { ApiError } from "../errors.ts";
import { isKey } from "../guards.ts";
import { type Call, done, type Route, reply, route } from "./route.ts";

/** @throws {ApiError} unless the caller is at the server's own machine. */
function doorFor({ server: { door }, incoming }: Call): Door {
  if (door.isInside(incoming.socket)) return door;
  throw new ApiError("forbidden", "This is done only at localhost, on a server that is not behind a proxy.");
}

const stateOf = ({ isOpen, addresses }: Door) => reply({ phones: isOpen, addresses });

export const hostingRoutes: readonly Route[] = [
  {
    ...operations.getHosting,
    handle: (call) => stateOf(doorFor(call)),
  },
  route({
    ...operations.letPhonesIn,
    async handle(call, { phones }) {
      const door = doorFor(call);
      await door.turn(phones);
      call.server.options.log("info", phones ? "phones-let-in" : "phones-shut-out");
      return stateOf(door);
    },
  }),
  {
    ...operations.stopServer,
    handle(call) {
      doorFor(call);
      call.server.options.onStop();
      return done();
    },
  },
  {
    ...operations.issueTicket,
    handle: ({ server }) => reply({ ticket: server.tickets.issue() }, 201),
  },
  route({
    ...operations.redeemTicket,
    handle({ server }, { ticket }) {
      if (server.tickets.redeem(ticket)) return reply({ key: server.options.key });
      throw new ApiError(
        "unauthorized",
        "This link has been used, or is too old. Start Spellwright again for another.",
      );
    },
  }),
  route({
    ...operations.proveKey,
    async handle({ server: { door, options } }, question) {
      if (!door.isAt(question.address)) {
        throw new ApiError("forbidden", "This is not the server's address. Start it with this address as its URL.");
      }
      if (!isKey(question.proof, await proofOf("caller", options.key, question))) {
        throw new ApiError("unauthorized", "The server has another key.");
      }
      return reply({ proof: await proofOf("server", options.key, question) });
    },
  }),
];
