import { type Client, ClientError, createClient, unreachable } from "../../../client/index.ts";
import { BadInput } from "../../../engine/index.ts";
import {
  type DeviceMessage,
  joiningPieces,
  PROTOCOL,
  type Seating,
  type ServerMessage,
  serverMessageSchema,
} from "../../../session/index.ts";
import { type CampaignRow, database, hasEnded } from "../storage/database.ts";

export const SOCKET_URL = `${location.origin.replace(/^http/, "ws")}/api/socket`;

/** How long the server may be silent, when it owes an answer, before the connection counts as dead. */
export const PATIENCE_MS = 10_000;

const OTHER_VERSION: ServerMessage = {
  type: "trouble",
  code: "version",
  message: "The server speaks another version of Spellwright",
};

/** Gives a reader for one connection, whose `binaryType` is `arraybuffer`. It returns nothing for a piece that is not a message's last. */
export function messageReader(): (event: MessageEvent) => ServerMessage | undefined {
  const join = joiningPieces();
  return ({ data }) => {
    const text = join(typeof data === "string" ? data : new Uint8Array(data));
    return text === undefined ? undefined : (serverMessageSchema.safeParse(JSON.parse(text)).data ?? OTHER_VERSION);
  };
}

interface Welcome {
  readonly seating: Seating;
  readonly snapshot: Extract<ServerMessage, { type: "snapshot" }>;
}

/** Connects just long enough to hear whose seat this is, and how the campaign stands. */
export function introduce(token: string, { partial = false } = {}): Promise<Welcome> {
  const socket = new WebSocket(SOCKET_URL);
  socket.binaryType = "arraybuffer";
  const read = messageReader();
  const hello: DeviceMessage = { type: "hello", protocol: PROTOCOL, token, pieces: true, partial, awaiting: [] };
  return new Promise<Welcome>((resolve, reject) => {
    const giveUp = () => reject(unreachable());
    let seating: Seating | undefined;
    let deadline = setTimeout(giveUp, 3 * PATIENCE_MS);
    socket.onclose = giveUp;
    socket.onopen = () => socket.send(JSON.stringify(hello));
    socket.onmessage = (event) => {
      clearTimeout(deadline);
      deadline = setTimeout(giveUp, 3 * PATIENCE_MS);
      const message = read(event);
      if (!message) return;
      if (message.type === "trouble") reject(new BadInput(message.message));
      if (message.type === "snapshot" && seating) resolve({ seating, snapshot: message });
      if (message.type !== "seating") return;
      const { type, ...rest } = message;
      seating = rest;
    };
  }).finally(() => socket.close());
}

/** The server that served the app. A call is not tried again, since whoever tapped is waiting and can tap again. */
export const serverAs = (token: string, campaign?: number): Client =>
  createClient({ url: location.origin, token, campaign, retries: 0 });

export const serverOf = ({ token, seating }: { token: string; seating: Seating }): Client =>
  serverAs(token, seating.campaign.id);

/** Asks the server whether a seat's link still works, and notes it if not. Resolves to whether it is known to have ended. */
export async function checkLink(row: CampaignRow): Promise<boolean> {
  const token = row.shared?.token;
  if (token === undefined || hasEnded(row)) return hasEnded(row);
  const isEnded = await serverAs(token)
    .me()
    .then(
      () => false,
      (error) => error instanceof ClientError && error.code === "unauthorized",
    );
  if (isEnded) await database.change(row.id, { endedLink: token });
  return isEnded;
}
