/** Storing and removing the system files that a campaign carries. */

import * as z from "zod";
import {
  BadInput,
  caught,
  counted,
  describe,
  field,
  fieldsIn,
  findWord,
  inside,
  isSame,
  labelOf,
  limits,
  listed,
  mapValues,
  namesOf,
  own,
  present,
  readAs,
  requireWord,
  ruleTitle,
  without,
} from "../../base/index.ts";
import { compiled } from "../carried.ts";
import { faultsOf } from "../counters/buttons.ts";
import { withSystemRenamed } from "../counters/renaming.ts";
import type { Draft } from "../decide/draft.ts";
import { rulesFor } from "../encounter/creatures.ts";
import { metersOf } from "../encounter/health.ts";
import { refusal } from "../rules/rule.ts";
import type { System } from "../rules/system.ts";
import { tableRules } from "../rules/table-rules.ts";
import type { Actor } from "../state/campaign.ts";
import { checkHouseRules, otherFormat } from "../state/stored.ts";
import { tableCommand } from "./command.ts";

const rule = tableRules.systemFiles;

const filesOf = ({ table }: Draft) => table.systemFiles ?? {};
const actorsUnder = (id: string, { everyone }: Draft) => everyone.filter(({ system }) => system === id);

/**
 * An actor as this system reads them, so that the log holds every default and renaming that the file brings. A
 * file's schema keeps the values that it has no field for.
 * @throws {BadInput} if the system cannot read their sheet.
 */
function refitted(actor: Actor, system: System): Actor {
  const { format, sheet: schema, undertakings, projects } = rulesFor(system, actor);
  if (actor.format !== format) throw otherFormat("it", actor.format, format);
  const sheet = schema.safeParse(actor.sheet).data ?? readAs(schema, actor.sheet);
  const goesOn = <Held extends { kind: string; data: unknown }>(
    held: Held | null,
    kinds: readonly { kind: string; data: z.ZodType }[] = [],
  ) => (kinds.some(({ kind, data }) => kind === held?.kind && data.safeParse(held.data).success) ? held : null);
  const next = {
    ...actor,
    sheet,
    undertaking: goesOn(actor.undertaking, undertakings),
    project: goesOn(actor.project, projects),
  };
  return isSame(next, actor) ? actor : next;
}

/** What `check` finds wrong, in words. */
function faultOf(check: () => unknown): string | undefined {
  const found = caught(BadInput, check);
  return found instanceof BadInput ? present([found.problem.path.join("."), found.message]).join(": ") : undefined;
}

const metersUnder = (actor: Actor, system: System, draft: Draft) =>
  rulesFor(system, actor).meters(refitted(actor, system), draft);

/** The things that only one of two versions has, or that differ between them. */
function differences(noun: string, before: Record<string, Part>, after: Record<string, Part>) {
  const only = (these: typeof before, those: typeof before) =>
    Object.entries(these).flatMap(([key, { label }]) => (own(those, key) ? [] : label));
  const reworded = Object.entries(after).flatMap(([key, { label, text }]) =>
    (own(before, key)?.text ?? text) === text ? [] : label,
  );
  const sentence = (verb: string, labels: readonly string[]) =>
    labels.length > 0 && `${verb} the ${noun}${labels.length > 1 ? "s" : ""} ${listed(labels)}.`;
  return [sentence("Adds", only(after, before)), sentence("Drops", only(before, after)), sentence("Rewords", reworded)];
}

interface Part {
  readonly label: string;
  readonly text?: string;
}

const outlineOf = ({ rules, actions, sheet }: System) => ({
  rules: Object.fromEntries(rules.map(({ id, text }) => [id, { label: ruleTitle(id), text }])),
  actions: mapValues(actions, ({ label }) => ({ label })),
  fields: Object.fromEntries(
    Object.entries(fieldsIn(describe(sheet))).map(([key, one]) => [
      key,
      { label: labelOf(key, one), formerly: one.formerly },
    ]),
  ),
});

function meterChanges(actor: Actor, before: System, after: System, draft: Draft): string[] {
  const reading = ({ value, max }: { value: number; max?: number }) => (max ? `${value} of ${max}` : `${value}`);
  if (faultOf(() => [before, after].map((system) => metersUnder(actor, system, draft)))) return [];
  const was = new Map(metersUnder(actor, before, draft).map((meter) => [meter.id, reading(meter)]));
  return metersUnder(actor, after, draft).flatMap((meter) => {
    const [old, now] = [was.get(meter.id), reading(meter)];
    if (old === now) return [];
    return old
      ? `${actor.name}'s ${meter.label} goes from ${old} to ${now}.`
      : `${actor.name} gains ${meter.label}, at ${now}.`;
  });
}

/** What a file is or, where it takes the place of another, what it changes. */
function factsOf(text: string, system: System, draft: Draft): string[] {
  const [stored, earlier] = [own(filesOf(draft), system.id), draft.systems.get(system.id)];
  const actors = actorsUnder(system.id, draft);
  const now = outlineOf(system);
  if (stored === undefined || !earlier) {
    const actions = Object.values(now.actions).map(({ label }) => label);
    return present([
      `It has ${counted(system.rules.length, "rule")}${actions.length > 0 ? `, and its casters can: ${listed(actions)}` : ""}.`,
      actors.length > 0 && `${listed(namesOf(actors))} will follow it.`,
    ]);
  }
  const linesOnlyIn = (one: string, other: string) => {
    const known = new Set(other.split(/\r?\n/));
    return one.split(/\r?\n/).filter((line) => !known.has(line)).length;
  };
  const was = outlineOf(earlier);
  const gone = Object.keys(was.fields).filter((key) => !own(now.fields, key));
  const renames = Object.entries(now.fields).flatMap(([key, { label, formerly = [] }]) => {
    const former = own(was.fields, key) ? undefined : gone.find((one) => findWord(formerly, one));
    return former ? { key, former, fact: `Renames the field ${own(was.fields, former)?.label} to ${label}.` } : [];
  });
  const unrenamed = (fields: Record<string, Part>) =>
    Object.fromEntries(
      Object.entries(fields).filter(([one]) => !renames.some(({ key, former }) => one === key || one === former)),
    );
  const dropsField = gone.some((key) => !renames.some(({ former }) => former === key));
  return present([
    `Brings ${counted(linesOnlyIn(text, stored), "new line")}, in the place of ${linesOnlyIn(stored, text)}.`,
    earlier.name !== system.name && `Renames ${earlier.name} to ${system.name}.`,
    ...differences("rule", was.rules, now.rules),
    ...differences("action", was.actions, now.actions),
    ...renames.map(({ fact }) => fact),
    ...differences("field", unrenamed(was.fields), unrenamed(now.fields)),
    dropsField && actors.length > 0 && "Sheets keep what they hold, in case a field comes back.",
    ...actors.flatMap((actor) => meterChanges(actor, earlier, system, draft)),
  ]);
}

function systemIn(text: string, draft: Draft): System {
  const system = inside(["text"], () => compiled(draft.systems, text));
  const others = Object.keys(without(filesOf(draft), system.id));
  if (others.length < limits.systemFiles) return system;
  throw new BadInput(`a campaign carries at most ${limits.systemFiles} system files`, ["text"]);
}

export const storeSystem = tableCommand({
  label: "Store a system file",
  summary: "Keep a system file in the campaign, in the place of any with its id.",
  input: z.strictObject({ text: z.string().max(limits.systemFile).describe("The whole of the file") }),
  example: { text: "{ name: Knacks, rules: { knack: A knack always works. }, actions: { cast: { rule: knack } } }" },
  refusals({ text }, draft) {
    const system = systemIn(text, draft);
    const firm = (message: string) => refusal(rule, message, { firm: true });
    if (own(filesOf(draft), system.id) === text) return [firm(`The campaign has this file of ${system.name} already.`)];
    const kept = faultOf(() => checkHouseRules(draft.table, system));
    return [
      kept !== undefined && firm(`The campaign's own spells or house rules do not fit this file (${kept}).`),
      ...actorsUnder(system.id, draft).map((actor) => {
        const fault = faultOf(() => metersUnder(actor, system, draft));
        const advice = "Edit the sheet first, or change the file.";
        return fault !== undefined && firm(`${actor.name}'s sheet does not fit this file (${fault}). ${advice}`);
      }),
    ];
  },
  preview({ text }, draft) {
    const system = systemIn(text, draft);
    const verb = own(filesOf(draft), system.id) === undefined ? "store" : "change";
    return { deed: `${verb} the system ${system.name}`, facts: factsOf(text, system, draft) };
  },
  perform({ text }, draft) {
    const system = systemIn(text, draft);
    const isNew = own(filesOf(draft), system.id) === undefined;
    const departed = Object.values(draft.campaign.departed).filter((actor) => actor.system === system.id);
    const earlier = new Map(
      [...actorsUnder(system.id, draft), ...departed].map((actor) => {
        const meters = draft.systems.has(system.id) ? caught(BadInput, () => metersOf(actor, draft)) : [];
        return [actor.id, meters instanceof BadInput ? [] : meters];
      }),
    );
    const following = (actor: Actor) =>
      withSystemRenamed(refitted(actor, system), earlier.get(actor.id) ?? [], system, draft);
    draft.setTable({ systemFiles: { ...filesOf(draft), [system.id]: text } });
    draft.tell(rule, `The GM ${isNew ? "adds" : "changes"} the system ${system.name}.`);
    for (const actor of actorsUnder(system.id, draft)) {
      const next = following(actor);
      for (const key of ["undertaking", "project"] as const) {
        const held = next[key] ? undefined : actor[key];
        if (held) draft.concerning(actor, () => draft.tell(rule, `${actor.name} stops ${held.label}.`));
      }
      draft.update(next);
      for (const { message } of faultsOf(next, draft)) {
        draft.concerning(next, () => draft.tell(rule, `Warning for ${next.name}: ${message}`));
      }
    }
    // One who has left and does not fit stays as they are, and is told so on rejoining.
    for (const actor of departed) if (!faultOf(() => following(actor))) draft.remove(following(actor));
  },
});

function carriedAs(written: string, draft: Draft) {
  const id = requireWord(Object.keys(filesOf(draft)), written, "system file", ["system"]);
  return { id, name: draft.systems.get(id)?.name ?? id, actors: actorsUnder(id, draft) };
}

const kept = (who: string) => `${who} will be kept whole, and cannot act until it is back.`;

export const removeSystem = tableCommand({
  label: "Remove a system file",
  summary: "Take a system file out of the campaign. Its casters are kept whole.",
  input: z.strictObject({ system: field.name.describe("The system's id") }),
  example: { system: "bees" },
  preview({ system }, draft) {
    const { name, actors } = carriedAs(system, draft);
    return { deed: `remove the system ${name}`, facts: actors.length > 0 ? [kept(listed(namesOf(actors)))] : [] };
  },
  perform({ system }, draft) {
    const { id, name, actors } = carriedAs(system, draft);
    const others = without(filesOf(draft), id);
    draft.setTable({ systemFiles: Object.keys(others).length > 0 ? others : undefined });
    draft.tell(rule, `The GM removes the system ${name}.`);
    for (const actor of actors) draft.concerning(actor, () => draft.tell(rule, kept(actor.name)));
  },
});
