import { operations } from "../../../client/index.ts";
import { done, type Route, reply, route } from "./route.ts";

export const seatRoutes: readonly Route[] = [
  {
    ...operations.listSeats,
    handle: ({ room }) => reply({ seats: room.seats.roster() }),
  },
  route({
    ...operations.invite,
    handle: ({ room }, seat) => reply(room.seats.invite(seat), 201),
  }),
  route({
    ...operations.takeBack,
    handle({ room }, { last }) {
      room.seats.endAll(last);
      return done();
    },
  }),
  route({
    ...operations.assignCasters,
    handle: (call, { casters }) => reply(call.room.seats.assign(call.param("seat"), casters)),
  }),
  {
    ...operations.replaceLink,
    handle: (call) => reply(call.room.seats.relink(call.param("seat"))),
  },
  {
    ...operations.revokeSeat,
    handle(call) {
      call.room.seats.revoke(call.param("seat"));
      return done();
    },
  },
];
