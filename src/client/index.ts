/** The server's HTTP API: what each route takes and answers, and a client that calls them. */

export {
  type Client,
  type ClientOptions,
  createClient,
  type Input,
  type Operations,
  type Reply,
  readLink,
} from "./client.ts";
export { ClientError, unreachable } from "./error.ts";
export { fetchIfProven, proofOf, requireProof } from "./proof.ts";
export { type Operation, operations } from "./routes.ts";
export { schemas } from "./schemas.ts";
