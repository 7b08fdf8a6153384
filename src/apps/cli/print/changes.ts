/** What a command changed, in short: a line for each whom it touched, and then the time and the turn. */
import { amended, listed, namesOf, present, reversed } from "../../../base/index.ts";
import type { Accepted, Engine, Glance, Roll } from "../../../engine/index.ts";
import { effectsOn, meterChanges, momentText } from "../../../text/index.ts";
import { bold, dim, joined, type Output, type Text } from "../output.ts";

function verdictOf({ role, success }: Roll): string | false {
  if (role === "attack" && success !== undefined) return success ? "hit" : "missed";
  return role === "save" && success !== undefined && (success ? "resists" : "fails to resist");
}

function changesTo(now: Glance, before: Glance, rolls: readonly Roll[]): string[] {
  const [had, has] = [effectsOn(before), effectsOn(now)];
  const isDown = now.health === "down" && before.health !== "down";
  return present([
    ...new Set(rolls.filter(({ about }) => about === now.id).map(verdictOf)),
    ...meterChanges(before.meters, now.meters),
    now.condition !== before.condition ? now.condition : isDown && "down",
    ...has.map((name) => !had.includes(name) && `under ${name}`),
    ...had.map((name) => !has.includes(name) && `no longer under ${name}`),
  ]);
}

export const actingText = (everyone: readonly Glance[]): string =>
  listed(namesOf(everyone.filter(({ acting }) => acting)));

export function printChanges(out: Output, engine: Engine, { campaign, entry }: Accepted): void {
  const before = amended(campaign, reversed(entry.changes));
  const [earlier, everyone] = [engine.everyone(before), engine.everyone(campaign)];
  // A meter that comes or goes with its system has not changed.
  const isLoaded = ({ system }: Glance) =>
    [before, campaign].every((state) => engine.at(state).systems.some(({ id }) => id === system));
  const rows = everyone.filter(isLoaded).flatMap((now): Text[][] => {
    const changes = changesTo(now, earlier.find(({ id }) => id === now.id) ?? now, entry.rolls);
    return changes.length > 0 ? [[bold(now.name), joined(changes)]] : [];
  });
  const [moment, acting] = [momentText(campaign.table), actingText(everyone)];
  const isLater = moment !== momentText(before.table);
  if (isLater) rows.push([dim("Now"), moment]);
  if (acting && (isLater || acting !== actingText(earlier))) rows.push([dim("Turn"), acting]);
  if (rows.length > 0) out.gap();
  out.table(rows);
}
