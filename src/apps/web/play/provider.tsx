import { useLiveQuery } from "dexie-react-hooks";
import {
  type ReactNode,
  Suspense,
  startTransition,
  useCallback,
  useEffect,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from "react";
import { useLocation } from "wouter";
import type { Command, Problem, Refused } from "../../../engine/index.ts";
import type { Verdict } from "../../../session/index.ts";
import { usePreferences } from "../preferences.ts";
import { lazily } from "../shell/lazy.ts";
import { database } from "../storage/database.ts";
import { SaveFailure } from "../storage/notices.tsx";
import { type PlayOptions, playSaved } from "../storage/saved-campaign.ts";
import type { Snapshot } from "../storage/snapshot.ts";
import { registry, useEngine } from "../systems.ts";
import { CampaignContext, type LinkState, type OpenCampaign, type SendOptions, useCampaign } from "./context.ts";
import { ResultContext } from "./result.tsx";

const CommandDialogs = lazily(async () => (await import("./action-dialog.tsx")).CommandDialogs);

/** Why a command did not happen. */
export type Setback =
  | { readonly kind: "refused"; readonly decision: Refused; answer(force?: string): void }
  | { readonly kind: "invalid"; readonly command: Command; readonly problem: Problem }
  | { readonly kind: "unsaved"; readonly error: unknown };

function setbackOf(command: Command, decision: Verdict, inForm = false): Setback | undefined {
  return decision.status === "invalid" && !inForm ? { kind: "invalid", command, problem: decision.problem } : undefined;
}

interface Props {
  readonly snapshot: Snapshot;
  readonly link?: LinkState;
  readonly children: ReactNode;
  play?(id: string, command: Command, options: PlayOptions): Promise<Verdict>;
}

/** A hidden tab draws no frames. */
const LONGEST_FRAME_MS = 100;

/**
 * The snapshot for the screens. A cast's result is shown first, and the screen behind it follows after that frame.
 * `useDeferredValue` would start on it at once, and so hold the frame back.
 */
function useDrawn(snapshot: Snapshot): Snapshot {
  const [earlier, setEarlier] = useState(snapshot);
  const canTrail = snapshot.latest?.outcome !== undefined && !snapshot.row.waiting && !earlier.row.waiting;
  if (!canTrail && earlier !== snapshot) setEarlier(snapshot);
  useEffect(() => {
    if (!canTrail) return;
    const follow = () => startTransition(() => setEarlier(snapshot));
    let timer = setTimeout(follow, LONGEST_FRAME_MS);
    const frame = requestAnimationFrame(() => {
      clearTimeout(timer);
      timer = setTimeout(follow);
    });
    return () => {
      cancelAnimationFrame(frame);
      clearTimeout(timer);
    };
  }, [snapshot, canTrail]);
  return canTrail ? earlier : snapshot;
}

/** Gives an open campaign to its screens, and sees each command through from form to result. */
export function TableProvider({ snapshot, link, play = playSaved, children }: Props) {
  const { row, latest } = snapshot;
  const { dice } = usePreferences();
  const [composing, compose] = useState<Command>();
  const [setback, setSetback] = useState<Setback>();
  const [result, setResult] = useState<{ id: string; place: string }>();
  const [location, navigate] = useLocation();
  const saving = useRef(false);

  // The dialogs are fetched after the first screen is shown, and before the first tap.
  const [isShown, setShown] = useState(false);
  useEffect(() => setShown(true), []);

  // A form or a refusal does not follow the user to another screen.
  const [screen, setScreen] = useState(location);
  if (screen !== location) {
    setScreen(location);
    compose(undefined);
    if (setback?.kind === "refused") setSetback(undefined);
  }

  // A ref, so that a new entry does not by itself redraw everything that can send.
  const seen = useRef<string>(undefined);
  useLayoutEffect(() => {
    seen.current = latest?.id;
  });
  const attempt = useCallback(
    async (command: Command, { inForm, quiet, leadsTo, ...options }: SendOptions = {}) => {
      // The screen still shows the table as it was before the command that is being saved.
      if (saving.current) return undefined;
      saving.current = true;
      try {
        // Dice that have fallen already stand, whoever gives the command again.
        const isByHand = dice === "table" && !options.thrown?.length;
        const decision = await play(row.id, isByHand ? { rolls: [], ...command } : command, {
          seen: seen.current,
          ...options,
        });
        setSetback(setbackOf(command, decision, inForm));
        if (decision.status === "requested") setResult(undefined);
        if (decision.status !== "accepted") return decision;
        const destination = leadsTo?.(decision.campaign);
        setResult(quiet ? undefined : { id: decision.entry.id, place: destination ?? location });
        if (destination) navigate(destination);
        return decision;
      } catch (error) {
        setSetback({ kind: "unsaved", error });
        return undefined;
      } finally {
        saving.current = false;
      }
    },
    [play, row.id, dice, location, navigate],
  );
  const send = useCallback(
    async (command: Command, options?: SendOptions): Promise<Verdict | undefined> => {
      const decision = await attempt(command, options);
      if (decision?.status !== "refused") return decision;
      const force = await new Promise<string | undefined>((answer) =>
        setSetback({ kind: "refused", decision, answer }),
      );
      return force === undefined ? decision : send({ ...command, force }, options);
    },
    [attempt],
  );
  // A refusal that leaves the screen without being overruled stands.
  useEffect(() => (setback?.kind === "refused" ? () => setback.answer() : undefined), [setback]);

  const drawn = useDrawn(snapshot);
  const engine = useEngine(drawn.campaign, drawn.row.waiting).at(drawn.campaign);
  const hasWebhook = useLiveQuery(() => database.webhookOf(row.id).catch(() => undefined), [row.id]) !== undefined;
  const table = useMemo((): OpenCampaign => {
    const everyone = engine.everyone(drawn.campaign);
    const party = everyone.filter(({ creature }) => !creature);
    const systemsInPlay = [...new Set(party.map(({ system }) => system))];
    const shared = link && drawn.row.shared && { ...drawn.row.shared, ...link };
    return { ...drawn, engine, shared, hasWebhook, party, everyone, systemsInPlay, send, compose };
  }, [drawn, engine, link, hasWebhook, send]);

  // A result belongs to one screen, and goes stale as soon as anything else happens, in this tab or another.
  // At a shared table it outlasts what others do, and follows the server's word on it.
  const last = row.shared ? row.shared.own : latest;
  const entry = result?.place === location && result.id === last?.id ? last : undefined;
  const shown = useMemo(() => ({ entry, dismiss: () => setResult(undefined) }), [entry]);
  const carryOn = () => setSetback(undefined);

  return (
    <CampaignContext value={table}>
      <ResultContext value={shown}>{children}</ResultContext>
      <Suspense>
        {isShown && <CommandDialogs {...{ composing, setback, carryOn }} stopComposing={() => compose(undefined)} />}
      </Suspense>
      {setback?.kind === "unsaved" && <SaveFailure error={setback.error} campaign={row.id} onClose={carryOn} />}
    </CampaignContext>
  );
}

/** Gives a screen the open campaign with one more system in its engine or, with no `id`, with them all. */
export function WithSystems({ id, children }: { id?: string; children: ReactNode }) {
  const open = useCampaign();
  const engine = useEngine(open.campaign, id === undefined ? registry.all : { system: id }).at(open.campaign);
  const widened = useMemo(() => ({ ...open, engine }), [open, engine]);
  return <CampaignContext value={widened}>{children}</CampaignContext>;
}
