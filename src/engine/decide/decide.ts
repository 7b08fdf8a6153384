import { changesBetween } from "../../base/index.ts";
import { Answering, castingIn, inviteAnswers } from "../effects/answers.ts";
import type { Command, Entry, Sent } from "../log/entry.ts";
import { type History, isReversal, reverse } from "../log/undo.ts";
import { distinctCaveats, refusal } from "../rules/rule.ts";
import { tableRules } from "../rules/table-rules.ts";
import { markedCampaign } from "../secrets/marking.ts";
import { markEvents, markedEntry } from "../secrets/marking-entry.ts";
import { givingAway } from "../secrets/verbatim.ts";
import { visibleState } from "../secrets/visible.ts";
import { Wording } from "../secrets/wording.ts";
import type { Campaign } from "../state/campaign.ts";
import { linkedCampaign } from "../state/ids.ts";
import { keepReadable } from "../state/stored.ts";
import { catchUp } from "../time/absence.ts";
import { ClockHeld } from "../time/time.ts";
import { attempt } from "./attempt.ts";
import { parseCommand } from "./command.ts";
import { type Decision, inTheWay, invalid } from "./decision.ts";
import { Draft, type Systems } from "./draft.ts";
import { type Dice, Roller, RollNeeded } from "./rolls.ts";

export function decide(systems: Systems, campaign: Campaign, sent: Sent, dice?: Dice, history: History = []): Decision {
  let roller: Roller | undefined;
  try {
    const parsed = parseCommand(sent.command);
    if (isReversal(parsed)) return reverse(systems, campaign, parsed, sent, history);
    const missed = catchUp(systems, campaign);
    roller = new Roller(dice, parsed.rolls, sent.rollsOf);
    roller.earlier.push(...(sent.earlier ?? []));
    const draft = new Draft(systems, missed?.campaign ?? campaign, sent.id, roller);
    draft.byPlayer = sent.byPlayer ?? false;
    draft.holdsClock = sent.holdsClock ?? false;

    draft.answering = new Answering(history, (command) => attempt(draft, parseCommand(command)).perform());

    const { name, caster, refusals, perform } = attempt(draft, parsed);
    const reasons = inTheWay(refusals, parsed.force);
    if (reasons.length > 0) return { status: "refused", reasons, caveats: draft.caveats };
    perform();
    roller.finish();
    inviteAnswers(draft, roller.rolls);

    const { met, picked, caveats, offers } = draft;
    // What was missed is remembered, so the marks go on copies.
    const events = [...draft.events, ...(missed?.events.map((event) => ({ ...event })) ?? [])];
    const rolls = [...roller.rolls, ...(missed?.rolls ?? []).map((roll) => ({ ...roll, after: draft.events.length }))];
    const typed = sent.typed ?? (sent.byPlayer ? sent.command : undefined);
    // The command may have changed a system file.
    const now = draft.systems;
    const linked = linkedCampaign(now, campaign, draft.campaign, () => draft.newId());
    // To refuse a player would confirm their guess.
    const leaks = draft.byPlayer ? [] : givingAway(now, campaign, linked, sent.isWatched);
    if (inTheWay(leaks, parsed.force).length > 0) return { status: "refused", reasons: leaks, caveats };
    const wording = new Wording(now, campaign, linked, {
      command: sent.command,
      typed,
      events,
      met,
      picked,
      seen: () => visibleState(campaign),
      isWatched: sent.isWatched,
    });
    const next = markedCampaign(wording);
    markEvents(wording, events, next);
    const changes = changesBetween(campaign, next);
    keepReadable(now, next, changes);

    const last = draft.conclusions.at(-1);
    const command: Command = Object.assign(caster ? { do: name, caster: caster.name } : { do: name }, parsed.fields);
    const setAside = [...refusals, ...leaks].map(({ rule, message }) => ({ rule, message }));
    const entry: Entry = {
      id: sent.id,
      sender: sent.sender,
      sentAt: sent.sentAt,
      clock: campaign.table.clock,
      command,
      caster: caster?.id,
      // A note that comes from no seat was written for no player's eyes.
      hidden: (parsed.hidden ?? (name === "note" && !caster && sent.sender === undefined)) || undefined,
      outcomeOf: last?.caster === caster?.id ? undefined : last?.caster,
      outcome: last?.outcome,
      result: last?.result,
      casting: castingIn(draft),
      reached: draft.reached.size > 0 ? [...draft.reached] : undefined,
      events,
      rolls,
      forced: parsed.force === undefined ? undefined : { reason: parsed.force, setAside },
      needsTheGm: draft.whyTheGm,
      caveats: missed ? distinctCaveats([...caveats, ...missed.caveats]) : caveats,
      offers,
      changes,
    };
    return { status: "accepted", campaign: next, entry: markedEntry(wording, entry, next) };
  } catch (error) {
    if (error instanceof RollNeeded) return { status: "needs-roll", rolls: roller?.rolls ?? [], next: error.roll };
    if (!(error instanceof ClockHeld)) return invalid(error);
    return { status: "refused", reasons: [refusal(tableRules.seats, error.message, { firm: true })], caveats: [] };
  }
}
