import { useEffect, useReducer, useState } from "react";
import type { Reply } from "../../../client/index.ts";
import { serverAs } from "../link/server.ts";

/** A seat with its token, which the server gives only once. */
export type Invitation = Reply<"invite">;
export type Hosted = Reply<"listCampaigns">["campaigns"][number];

/** False on a host that serves only the app's files, and when the server is out of reach. */
export const hasServer = (): Promise<boolean> =>
  serverAs("")
    .health()
    .then(Boolean, () => false);

export const keyFor = async (ticket: string): Promise<string> => (await serverAs("").redeemTicket({ ticket })).key;

/** The server's door, and the key that works it. */
export type Hosting = Reply<"getHosting"> & { readonly key: string };

/** Nothing unless this page may work the door, which takes the key and the server's own computer. */
export const hostingOf = (key: string): Promise<Hosting | undefined> =>
  serverAs(key)
    .getHosting()
    .then(
      (hosting) => ({ ...hosting, key }),
      () => undefined,
    );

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
