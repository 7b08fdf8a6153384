import type * as z from "zod";
import type { errorCodeSchema } from "../session/index.ts";

/** A call that came to nothing. A command that the rules refuse is an answer, and never this. */
export class ClientError extends Error {
  override readonly name = "ClientError";
  /** The API's own code, `unreachable` if no answer came, or `unexpected` if the answer is not this API's. */
  readonly code: z.output<typeof errorCodeSchema> | "unreachable" | "unexpected";

  constructor(code: ClientError["code"], message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

const UNREACHABLE =
  "The table’s server is out of reach. Check that it is running, and that this device is on its network.";

export const unreachable = (cause?: unknown) => new ClientError("unreachable", UNREACHABLE, { cause });
