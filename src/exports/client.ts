/** A client of a running server's API, for bots. It needs nothing but `fetch`. */
export {
  type Client,
  ClientError,
  type ClientOptions,
  createClient,
  type Input,
  type Operations,
  type Reply,
  readLink,
} from "../client/index.ts";
