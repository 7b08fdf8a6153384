import { useEffect, useReducer, useState } from "react";
import * as z from "zod";
import type { Command } from "../../../engine/index.ts";
import { answerSchema, type Seat, seatingSchema, seatSchema } from "../../../session/index.ts";
import { api } from "../link/server.ts";

const invitationSchema = z.object({ seat: seatSchema, token: z.string() });
const listingSchema = z.object({
  campaigns: z.array(z.object({ id: z.int(), name: z.string(), shared: z.boolean(), takenBack: z.boolean() })),
});

/** A seat with its token, which the server gives only once. */
export type Invitation = z.output<typeof invitationSchema>;
export type Hosted = z.output<typeof listingSchema>["campaigns"][number];

/** False on a host that serves only the app's files, and when the server is out of reach. */
export const hasServer = (): Promise<boolean> =>
  api("", "GET", "/api/health").then(
    (health) => health !== undefined,
    () => false,
  );

export const listCampaigns = async (key: string): Promise<Hosted[]> =>
  listingSchema.parse(await api(key, "GET", "/api/campaigns")).campaigns;

export const keyFor = async (ticket: string): Promise<string> =>
  z.object({ key: z.string() }).parse(await api("", "POST", "/api/tickets/redeem", { ticket })).key;

const hostingSchema = z.object({ phones: z.boolean(), addresses: z.array(z.string()) });

/** The server's door, and the key that works it. */
export type Hosting = z.output<typeof hostingSchema> & { readonly key: string };

/** Nothing unless this page may work the door, which takes the key and the server's own computer. */
export const hostingOf = (key: string): Promise<Hosting | undefined> =>
  api(key, "GET", "/api/hosting").then(
    (answer) => ({ ...hostingSchema.parse(answer), key }),
    () => undefined,
  );

export const letPhonesIn = (key: string, phones: boolean) => api(key, "PATCH", "/api/hosting", { phones });

export const stopServer = (key: string) => api(key, "DELETE", "/api/hosting");

/** Resolves to the GM's seat at the new table. */
export const upload = async (key: string, campaignFile: Blob): Promise<Invitation> =>
  invitationSchema.parse(await api(key, "POST", "/api/campaigns", campaignFile));

export const seatingOf = async (token: string) =>
  z.object({ ...seatingSchema.shape, addresses: z.array(z.string()) }).parse(await api(token, "GET", "/api/me"));

/** What a GM asks of one table. The server's key will do as the token for all but requests. */
export function gmRoutes(token: string, campaign: number) {
  const ask = (method: string, path: string, body?: unknown) =>
    api(token, method, `/api/campaigns/${campaign}/${path}`, body);
  return {
    seats: async () => z.object({ seats: z.array(z.object(seatSchema.shape)) }).parse(await ask("GET", "seats")).seats,
    invite: async (seat: Omit<Seat, "id">) => invitationSchema.parse(await ask("POST", "seats", seat)),
    relink: async (seat: string) => invitationSchema.parse(await ask("POST", `seats/${seat}/link`)),
    assign: (seat: string, casters: readonly string[]) => ask("PATCH", `seats/${seat}`, { casters }),
    revoke: (seat: string) => ask("DELETE", `seats/${seat}`),
    endAll: (last: string | undefined) => ask("DELETE", "seats", { last }),
    grant: async (request: string, word: Pick<Command, "force" | "rolls">) =>
      answerSchema.parse(await ask("POST", `requests/${request}/grant`, word)),
    decline: (request: string) => ask("DELETE", `requests/${request}`),
  };
}

export type GmRoutes = ReturnType<typeof gmRoutes>;

interface Fetched<Value> {
  readonly value?: Value;
  readonly error?: unknown;
}

type Fetcher<Input, Value> = (input: Input) => Promise<Value>;

/**
 * What `fetcher` gives for `input`, or why it failed. It has neither until the answer comes.
 * A new `round` asks again, and keeps the last answer meanwhile.
 */
export function useFetched<Input, Value>(fetcher: Fetcher<Input, Value>, input: Input, round = 0): Fetched<Value> {
  const [fetched, setFetched] = useState<Fetched<Value> & { readonly input: Input }>();
  useEffect(() => {
    let isWanted = true;
    fetcher(input).then(
      (value) => isWanted && setFetched({ input, value }),
      (error) => isWanted && setFetched({ input, error }),
    );
    return () => {
      isWanted = false;
    };
  }, [fetcher, input, round]);
  return fetched && fetched.input === input ? fetched : {};
}

/** The same, asked again on `refresh`, and whenever the user returns from another tab or the network changes. */
export function useRefreshed<Input, Value>(fetcher: Fetcher<Input, Value>, input: Input) {
  const [round, refresh] = useReducer((round: number) => round + 1, 0);
  useEffect(() => {
    const listening = new AbortController();
    for (const event of ["focus", "online", "offline"]) addEventListener(event, refresh, { signal: listening.signal });
    return () => listening.abort();
  }, []);
  return { ...useFetched(fetcher, input, round), refresh };
}
