/** A shared campaign's webhook, which the server keeps and posts to. */
import * as z from "zod";
import { webhookStatusSchema } from "../../../webhook/index.ts";
import { api } from "../link/server.ts";

const answerSchema = z.object({ webhook: webhookStatusSchema.nullable() });

/** Each resolves to how the webhook then stands, or to null if there is none. */
export function webhookRoutes(token: string, campaign: number) {
  const ask = async (method: string, body?: unknown, part = "") =>
    answerSchema.parse(await api(token, method, `/api/campaigns/${campaign}/webhook${part}`, body)).webhook;
  return {
    status: () => ask("GET"),
    set: (address: string, { paused = false } = {}) => ask("POST", { address, paused }),
    pause: (paused: boolean) => ask("PATCH", { paused }),
    test: () => ask("POST", undefined, "/test"),
    remove: () => ask("DELETE"),
  };
}
