import * as z from "zod";
import type { Door } from "../door.ts";
import { ApiError } from "../errors.ts";
import { type Call, done, type Route, reply, route } from "./route.ts";

const phones = z.boolean().describe("Other devices may connect");
const hosting = z.strictObject({ phones, addresses: z.array(z.string()).describe("Where they can reach the server") });
const ticket = z.strictObject({ ticket: z.string() });

/** @throws {ApiError} unless the caller is at the server's own machine. */
function doorFor({ server: { door }, socket }: Call): Door {
  if (door.isInside(socket)) return door;
  throw new ApiError("forbidden", "This is done only at localhost, on a server that is not behind a proxy.");
}

const stateOf = ({ isOpen, addresses }: Door) => reply({ phones: isOpen, addresses });

export const hostingRoutes: readonly Route[] = [
  {
    name: "getHosting",
    method: "GET",
    path: "/api/hosting",
    summary: "Whether phones are let in, and where. Only at localhost",
    who: ["key"],
    replies: { 200: hosting },
    handle: (call) => stateOf(doorFor(call)),
  },
  route({
    name: "letPhonesIn",
    method: "PATCH",
    path: "/api/hosting",
    summary: "Let other devices in, or shut them out and end their connections. Only at localhost",
    who: ["key"],
    body: z.strictObject({ phones }),
    replies: { 200: hosting },
    async handle(call, { phones }) {
      const door = doorFor(call);
      await door.turn(phones);
      call.server.options.log("info", phones ? "phones-let-in" : "phones-shut-out");
      return stateOf(door);
    },
  }),
  {
    name: "stopServer",
    method: "DELETE",
    path: "/api/hosting",
    summary: "Stop the server, as Ctrl+C does. Only at localhost",
    who: ["key"],
    replies: { 204: null },
    handle(call) {
      doorFor(call);
      call.server.options.onStop();
      return done();
    },
  },
  {
    name: "issueTicket",
    method: "POST",
    path: "/api/tickets",
    summary: "Make a ticket, which is good for the key once, within two minutes. Its link is /#/ticket/TICKET",
    who: ["key"],
    replies: { 201: ticket },
    handle: ({ server }) => reply({ ticket: server.tickets.issue() }, 201),
  },
  route({
    name: "redeemTicket",
    method: "POST",
    path: "/api/tickets/redeem",
    summary: "Exchange a ticket for the server's key",
    who: "anyone",
    body: ticket,
    replies: { 200: z.strictObject({ key: z.string() }) },
    handle({ server }, { ticket }) {
      if (server.tickets.redeem(ticket)) return reply({ key: server.options.key });
      throw new ApiError(
        "unauthorized",
        "This link has been used, or is too old. Start Spellwright again for another.",
      );
    },
  }),
];
