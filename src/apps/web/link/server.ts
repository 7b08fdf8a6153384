import { type Client, ClientError, createClient } from "../../../client/index.ts";
import { joiningPieces, type Seating, type ServerMessage, serverMessageSchema } from "../../../session/index.ts";
import { type CampaignRow, database, hasEnded } from "../storage/database.ts";

export const SOCKET_URL = `${location.origin.replace(/^http/, "ws")}/api/socket`;

/** How long the server may be silent, when it owes an answer, before the connection counts as dead. */
export const PATIENCE_MS = 10_000;

const OTHER_VERSION: ServerMessage = {
  type: "trouble",
  code: "version",
  message: "The server speaks another version of Spellwright",
};

/** Gives a reader for one connection. It returns nothing for a piece that is not a message's last. */
export function messageReader(): (event: MessageEvent) => ServerMessage | undefined {
  const join = joiningPieces();
  return ({ data }) => {
    const whole = join(data);
    return whole === undefined ? undefined : (serverMessageSchema.safeParse(whole).data ?? OTHER_VERSION);
  };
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
