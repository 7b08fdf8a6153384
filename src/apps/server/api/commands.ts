import { operations } from "../../../client/index.ts";
import { type Answer, entryId, RECENT } from "../../../session/index.ts";
import { ApiError, readInput } from "../errors.ts";
import { type Call, done, type Route, reply, route } from "./route.ts";

function answered({ room, seat }: Call, id: string, answer: Answer): Response {
  if (answer.status === "accepted") {
    let looked = 0;
    for (const entry of room.history(seat)) {
      if (entry.id === id) return reply({ ...answer, entry });
      if (++looked === RECENT) break;
    }
    return reply(answer);
  }
  return reply(answer, answer.status === "requested" ? 202 : 422);
}

export const commandRoutes: readonly Route[] = [
  route({
    ...operations.sendCommand,
    handle(call, command) {
      const { "Idempotency-Key": key } = readInput(operations.sendCommand.headers, {
        "Idempotency-Key": call.request.header("Idempotency-Key"),
      });
      return answered(call, entryId(call.seat, key), call.room.submit(call.seat, { key, command }));
    },
  }),
  {
    ...operations.getAnswer,
    handle(call) {
      const answer = call.room.answerTo(call.seat, call.param("key"));
      if (!answer) throw new ApiError("not-found", "This seat has sent no command with that key.");
      return answered(call, entryId(call.seat, call.param("key")), answer);
    },
  },
  {
    ...operations.listRequests,
    handle: ({ room, seat }) => reply({ requests: room.seats.seating(seat).requests }),
  },
  route({
    ...operations.grantRequest,
    handle: (call, grant) =>
      answered(call, call.param("request"), call.room.grant(call.seat, call.param("request"), grant)),
  }),
  route({
    ...operations.rollForRequest,
    handle: (call, roll) =>
      answered(call, call.param("request"), call.room.roll(call.seat, call.param("request"), roll)),
  }),
  route({
    ...operations.declineRequest,
    handle(call, { why }) {
      call.room.decline(call.seat, call.param("request"), why);
      return done();
    },
  }),
];
