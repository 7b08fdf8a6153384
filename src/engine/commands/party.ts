import * as z from "zod";
import {
  BadInput,
  changesBetween,
  counted,
  describe,
  either,
  field,
  fieldsIn,
  findNamed,
  foldName,
  foldWord,
  inside,
  isFields,
  labelOf,
  limits,
  listed,
  merged,
  own,
  readAs,
  refuseTooDeep,
  requireNamed,
  unusedName,
} from "../../base/index.ts";
import { faultsOf } from "../counters/buttons.ts";
import { ownLists } from "../counters/fields.ts";
import { withCountersRenamed } from "../counters/renaming.ts";
import { partition } from "../decide/command.ts";
import type { Draft } from "../decide/draft.ts";
import { FOES, loadedFor, PARTY, rulesFor, sideOf } from "../encounter/creatures.ts";
import { healthOf, metersOf, withHp } from "../encounter/health.ts";
import { withCopies } from "../rules/catalogue.ts";
import { type Refusal, refusal } from "../rules/rule.ts";
import type { System } from "../rules/system.ts";
import { tableRules } from "../rules/table-rules.ts";
import { type Caster, everyoneIn } from "../state/campaign.ts";
import { linked, sheetOf, withNewLabels } from "../state/ids.ts";
import { underWaySchema, withUnderWay } from "../state/sheet-file.ts";
import { upgradedCaster } from "../state/upgrade.ts";
import { settle } from "../time/time.ts";
import { applyRevisions, byId } from "./catalogues.ts";
import { casterCommand, tableCommand } from "./command.ts";
import { meterValues, setMeters } from "./meters.ts";

export const heading = z.looseObject({
  name: field.name,
  system: field.name.optional(),
  notes: field.text.default(""),
  gmNotes: field.text.optional().meta({ label: "GM's notes" }),
  hidden: z.boolean().optional(),
  meters: meterValues.default({}),
  underWay: underWaySchema.optional(),
});

const HEADING = Object.keys(heading.shape);

/** These are the table's to read, unless a system's sheet has a field of the same name. */
export const body = z.strictObject({
  side: field.name.optional().describe("Whose side they are on: party, foes or any other"),
  tags: field.list(field.name).optional().describe("What kind of being they are, such as undead"),
  hp: field.count.min(1).optional().describe("Their most hit points").meta({ label: "Hit points" }),
  ...ownLists.shape,
});

type Kind = "caster" | "creature";

function readSheet(written: unknown, kind: Kind, draft: Draft) {
  refuseTooDeep(written);
  // A loose schema would take `Meters` for one of the system's own fields.
  const lowered = ([key, value]: [string, unknown]) => [
    HEADING.find((known) => foldWord(known) === foldWord(key)) ?? key,
    value,
  ];
  const fields = isFields(written) ? Object.fromEntries(Object.entries(written).map(lowered)) : written;
  const { name, system: id, notes, gmNotes, hidden, meters, underWay, ...rest } = readAs(heading, fields);
  if (id === undefined) throw new BadInput(`missing; expected ${either([...draft.systems.keys()])}`, ["system"]);
  const game = inside(["system"], () => byId([...draft.systems.values()], id, "system"));
  const creature = kind === "creature" || undefined;
  const system = rulesFor(game, { creature });
  const keys = bodyKeys(system);
  const [ours, theirs] = partition(rest, keys);
  const sheet = readAs(system.sheet, withCopies(theirs, game, draft.table), [...HEADING, ...keys]);
  const { side = creature ? FOES : PARTY, tags, hp, counters, buttons } = readAs(body, ours);
  return {
    name,
    notes,
    gmNotes: gmNotes || undefined,
    hidden: hidden || undefined,
    meters,
    underWay,
    system: system.id,
    format: system.format,
    sheet,
    creature,
    side: foldName(side) === PARTY ? undefined : foldName(side),
    tags: tags?.length ? tags : undefined,
    counters: counters?.length ? counters : undefined,
    buttons: buttons?.length ? buttons : undefined,
    hp: hp ?? (creature && game.bodies?.creatures?.hp?.(sheet)),
  };
}

/** Those of the `body` fields that the sheets under these rules take. */
export const bodyKeys = ({ sheet, bodies }: System): string[] =>
  Object.keys(body.shape).filter((key) => !(key in fieldsIn(describe(sheet))) && !(key === "hp" && bodies?.health));

/** The same, as a schema. */
export const bodyOf = (system: System) =>
  z.strictObject(Object.fromEntries(Object.entries(body.shape).filter(([key]) => bodyKeys(system).includes(key))));

function claimName(others: readonly Caster[], name: string): void {
  const namesake = findNamed(others, name);
  if (!namesake) return;
  const what = namesake.creature ? "there is already a creature" : "the party already has a caster";
  throw new BadInput(`${what} named "${name}"`, ["name"]);
}

function needRoom({ everyone }: Draft, more: number, key: string): void {
  if (everyone.length + more > limits.casters)
    throw new BadInput(`a campaign holds at most ${limits.casters} casters and creatures`, [key]);
}

export const warningsOf = (caster: Caster, draft: Draft): Refusal[] => [
  ...draft.concerning(caster, () => draft.inForce(draft.systemOf(caster).warnings?.(caster, draft))),
  ...faultsOf(caster, draft),
];

/** Tells the rules that a sheet breaks, but for those that are `known` already. */
function warn(caster: Caster, draft: Draft, known: readonly Refusal[] = []): Caster {
  for (const { rule, message } of warningsOf(caster, draft)) {
    if (known.some((old) => old.message === message)) continue;
    draft.tell({ id: rule }, `Warning for ${caster.name}: ${message}`);
  }
  return caster;
}

const several = z.strictObject({ count: field.whole(1, limits.casters).optional() });

/** "Ghoul", or "Ghoul 3" and "Ghoul 4" where there are several or the name is taken. */
function numbered(name: string, count: number, others: readonly Caster[]): string[] {
  const taken = new Set(others.map((other) => foldName(other.name)));
  if (count === 1 && !taken.has(foldName(name)) && !taken.has(foldName(`${name} 1`))) return [name];
  const names: string[] = [];
  for (let number = taken.has(foldName(name)) ? 2 : 1; names.length < count; number++) {
    if (!taken.has(foldName(`${name} ${number}`))) names.push(`${name} ${number}`);
  }
  return names;
}

/** Brings a caster, or one or more creatures, to the table. */
export function admit(written: unknown, kind: Kind, draft: Draft): Caster[] {
  const [counting, fields] = kind === "creature" && isFields(written) ? partition(written, ["count"]) : [{}, written];
  const { count = 1 } = readAs(several, counting);
  const { meters, underWay, ...read } = readSheet(fields, kind, draft);
  needRoom(draft, count, "count");
  if (kind === "caster") claimName(draft.everyone, read.name);
  const names = kind === "caster" ? [read.name] : numbered(read.name, count, draft.everyone);
  return names.map((name) => {
    const order = everyoneIn(draft.campaign).reduce((last, other) => Math.max(last, other.order), 0) + 1;
    const idle = { condition: "awake", undertaking: null, project: null } as const;
    const unlinked: Caster = { id: draft.newId(), order, ...read, name, ...idle, effects: [] };
    const system = draft.systemOf(unlinked);
    const newId = () => draft.newId();
    const busy = underWay && inside(["underWay"], () => withUnderWay(unlinked, underWay, system, draft, newId));
    const fresh = linked(busy ?? unlinked, undefined, system, newId);
    return draft.concerning(fresh, () => {
      if (fresh.side) draft.tellOf(fresh, tableRules.creatures, `${name} joins the ${fresh.side}.`);
      else draft.tell(tableRules.edit, `${name} joins the party (${system.name}).`);
      const actor = warn(setMeters(system.on?.join?.(fresh, draft) ?? fresh, meters, draft), draft);
      draft.update(actor);
      if (busy) settle(draft, [actor]);
      return draft.current(actor);
    });
  });
}

const sheets = z.array(z.unknown()).max(limits.casters).default([]);

export const add = tableCommand({
  label: "Add casters or creatures",
  summary: "Bring casters and creatures to the table.",
  input: z.strictObject({
    casters: sheets.describe("Their sheets"),
    creatures: sheets.describe("Their sheets, each with a count if there are several"),
  }),
  example: { casters: [{ name: "Bertoz", system: "skillset", skills: { alchemy: 4 } }] },
  preview({ casters, creatures }) {
    const all = [...casters, ...creatures];
    const names = all.flatMap((written) => heading.safeParse(written).data?.name ?? []);
    const who = names.length === all.length && names.length < 6 ? listed(names) : counted(all.length, "newcomer");
    return { deed: `bring ${who} ${creatures.length > 0 ? "to the table" : "into the party"}` };
  },
  perform({ casters, creatures }, draft) {
    if (casters.length + creatures.length === 0) throw new BadInput("missing; expected a list of sheets", ["casters"]);
    needRoom(draft, casters.length + creatures.length, casters.length > 0 ? "casters" : "creatures");
    for (const [key, kind, all] of [
      ["casters", "caster", casters],
      ["creatures", "creature", creatures],
    ] as const) {
      for (const [index, written] of all.entries()) inside([key, index], () => admit(written, kind, draft));
    }
  },
});

function leave(actor: Caster, draft: Draft): undefined {
  draft.tellOf(actor, tableRules.edit, `${actor.name} leaves${actor.side ? "" : " the party"}.`);
  draft.remove(actor);
}

export const remove = casterCommand({
  label: "Remove",
  gm: true,
  summary: "Take a caster out of the party. They are kept whole, and can rejoin.",
  input: z.strictObject({}),
  anyTime: true,
  preview: ({ side }) => ({ deed: side ? "leave" : "leave the party" }),
  perform: (caster, _, draft) => leave(caster, draft),
});

const toClear = (all: boolean, { everyone, systems }: Draft) =>
  everyone.filter((actor) => actor.side && (all || healthOf(actor, loadedFor(systems, actor)) === "down"));

export const clearFoes = tableCommand({
  label: "Clear the fallen",
  summary: "Remove those outside the party who are down. They are kept whole.",
  input: z.strictObject({ all: z.boolean().default(false).describe("Also those who still stand") }),
  refusals: ({ all }, draft) => [
    toClear(all, draft).length === 0 &&
      refusal(tableRules.creatures, all ? "There are no foes." : "No foe is down.", { firm: true }),
  ],
  preview: ({ all }) => ({ deed: all ? "clear away all the foes" : "clear away the fallen" }),
  perform: ({ all }, draft) => draft.each((actor) => leave(actor, draft), toClear(all, draft)),
});

export const rejoin = tableCommand({
  label: "Rejoin",
  summary: "Bring back a caster who was removed, with all that they had under way.",
  input: z.strictObject({ name: field.name.describe("Their name when they left") }),
  example: { name: "Bertoz" },
  preview: ({ name }, draft) => ({ deed: `bring ${own(draft.campaign.departed, name)?.name ?? name} back` }),
  perform({ name }, draft) {
    const { departed, actors } = draft.campaign;
    // Of namesakes, the last to leave comes back.
    const left =
      own(departed, name) ?? requireNamed(Object.values(departed).reverse(), name, "removed caster", ["name"]);
    needRoom(draft, 1, "name");
    const caster = {
      ...upgradedCaster(left, draft.systemOf(left)),
      name: unusedName(left.name, Object.values(actors)),
    };
    draft.rejoin(caster);
    draft.concerning(caster, () => draft.tell(tableRules.edit, `${caster.name} rejoins the ${sideOf(caster)}.`));
    applyRevisions(draft, caster);
    settle(draft, [draft.current(caster)]);
  },
});

const showing = (label: string, summary: string, hidden: true | undefined, state: string) =>
  casterCommand({
    label,
    gm: true,
    summary,
    input: z.strictObject({}),
    anyTime: true,
    preview: () => ({ deed: `be ${state}` }),
    perform(caster, _, draft) {
      draft.tell(tableRules.secrets, `${caster.name} is now ${state}.`);
      return { ...caster, hidden };
    },
  });

export const hide = showing("Hide", "Keep a caster from the players of a shared table.", true, "hidden");

export const reveal = showing("Reveal", "Let the players see a hidden caster.", undefined, "in plain sight");

/** "Spell Burn from 3 to 0" */
function metersChanged(before: Caster, after: Caster, draft: Draft): string {
  const was = new Map(metersOf(before, draft).map(({ id, value }) => [id, value]));
  const changed = metersOf(after, draft).filter(({ id, value }) => value !== was.get(id));
  return listed(changed.map(({ id, label, value }) => `${label} from ${was.get(id) ?? 0} to ${value}`));
}

export const set = casterCommand({
  label: "Set meters",
  gm: true,
  summary: "Change a caster's meters.",
  input: z.strictObject({ meters: meterValues.describe("The new values") }),
  example: { meters: { burn: 2 } },
  anyTime: true,
  preview: (caster, { meters }, draft) => ({
    deed: `set ${metersChanged(caster, setMeters(caster, meters, draft), draft) || "meters as they are"}`,
  }),
  perform(caster, { meters }, draft) {
    const next = setMeters(caster, meters, draft);
    const changed = metersChanged(caster, next, draft) || "meters, and none changes";
    draft.tell(tableRules.edit, `The GM sets ${caster.name}'s ${changed}.`);
    return warn(next, draft, warningsOf(caster, draft));
  },
});

/** Says which fields an edit changed. Players are not told even that a secret one has. */
function tellOfEdit(before: Caster, after: Caster, draft: Draft): Caster {
  const system = draft.systemOf(after);
  const inPublic = (caster: Caster) => ({
    ...(system.conceal?.(caster).caster ?? caster),
    gmNotes: "",
    hidden: undefined,
  });
  const between = (a: Caster, b: Caster) => [
    ...new Set(changesBetween(sheetOf(a, system), sheetOf(b, system)).map(({ path }) => String(path[0]))),
  ];
  const open = between(inPublic(before), inPublic(after));
  const secret = between(before, after).filter((key) => !open.includes(key));
  const fields = { ...fieldsIn(describe(heading)), ...fieldsIn(describe(body)), ...fieldsIn(describe(system.sheet)) };
  const words = (keys: readonly string[]) => listed(keys.map((key) => labelOf(key, own(fields, key))));
  const edits = `The GM edits ${after.name}'s sheet`;
  const isPublic = open.length > 0 || secret.length === 0;
  if (isPublic) draft.tell(tableRules.edit, `${edits}: ${words(open) || "nothing changes"}.`);
  if (secret.length > 0) draft.tellTheGm(tableRules.secrets, `${edits} in secret: ${words(secret)}.`);
  return warn(after, draft, isPublic ? [] : warningsOf(before, draft));
}

export const edit = casterCommand({
  label: "Edit",
  gm: true,
  summary: "Change anything on a caster's sheet.",
  input: z.strictObject({
    sheet: z.unknown().refine(isFields, "expected the fields to change").describe("Fields to change; null removes one"),
  }),
  example: { sheet: { skills: { alchemy: 5 } } },
  anyTime: true,
  preview: () => ({ deed: "have their sheet changed" }),
  perform: (caster, { sheet: patch }, draft) =>
    inside(["sheet"], () => {
      refuseTooDeep(patch);
      const system = draft.systemOf(caster);
      const kind = caster.creature ? "creature" : "caster";
      const named = merged({ system: caster.system }, patch);
      if (isFields(named) && foldName(String(named.system)) !== caster.system) {
        throw new BadInput("a caster keeps their system; add a new one instead", ["system"]);
      }
      // What another version stored is read with allowances, which the patch must not share.
      const sheet = draft.systems.get(caster.system)?.refits ? system.sheet.parse(caster.sheet) : caster.sheet;
      const { meters, underWay, ...read } = readSheet(
        merged(sheetOf({ ...caster, sheet }, system), patch),
        kind,
        draft,
      );
      if (underWay) throw new BadInput("only a caster who is being added can bring this", ["underWay"]);
      claimName(
        draft.everyone.filter(({ id }) => id !== caster.id),
        read.name,
      );
      const resized = withHp({ ...caster, ...read }, (read.hp ?? 0) - (caster.damage ?? 0));
      const edited = linked(resized, caster, system, () => draft.newId());
      const renamed = withCountersRenamed(withNewLabels(edited, caster), caster, draft);
      return tellOfEdit(caster, setMeters(renamed, meters, draft), draft);
    }),
});
