import { operations } from "../../../client/index.ts";
import type { Poster } from "../../../webhook/index.ts";
import { ApiError } from "../errors.ts";
import { type Call, type Route, reply, route } from "./route.ts";

/** Every route answers with how the webhook then stands. None gives its address. */
async function after({ server, room }: Call, work?: (poster: Poster) => Promise<void>): Promise<Response> {
  const saved = server.store.byId(room.id);
  if (!saved) throw new ApiError("not-found", "There is no such campaign.");
  const poster = server.posting.poster(saved);
  await work?.(poster);
  return reply({ webhook: (await poster.status()) ?? null });
}

export const webhookRoutes: readonly Route[] = [
  { ...operations.getWebhook, handle: (call) => after(call) },
  route({
    ...operations.setWebhook,
    handle: (call, { address, paused }) => after(call, (poster) => poster.set(address, { paused })),
  }),
  route({ ...operations.pauseWebhook, handle: (call, { paused }) => after(call, (poster) => poster.pause(paused)) }),
  { ...operations.testWebhook, handle: (call) => after(call, (poster) => poster.test()) },
  { ...operations.removeWebhook, handle: (call) => after(call, (poster) => poster.remove()) },
];
