import * as z from "zod";
import {
  changeSchema,
  DAY,
  extended,
  findNamed,
  HOUR,
  own,
  type Path,
  requireNamed,
  TURNS_A_ROUND,
} from "../../base/index.ts";
import { ownLists } from "../counters/fields.ts";
import { stepSchema } from "../effects/vocabulary.ts";
import { commandSchema } from "../log/entry.ts";
import { mentionSchema, placeSchema } from "../secrets/mentions.ts";

/** Raised whenever a stored campaign needs a migration to be read. */
export const CAMPAIGN_FORMAT = 2;

const moment = z.int().min(0);
const timeOfDay = moment.max(DAY - 1);

const settingsSchema = z.strictObject({
  sunrise: timeOfDay,
  sunset: timeOfDay,
  /** In seconds, as are `night` and `shortRest`. */
  round: z.int().min(1).max(HOUR),
  night: timeOfDay.min(1),
  shortRest: timeOfDay.min(1),
  /** In days, as is `month`. */
  week: z.int().min(1).max(366),
  month: z.int().min(1).max(366),
});

const orderSchema = z.strictObject({
  /** The system whose initiative it follows. Without one, the GM arranges it. */
  system: z.string().optional(),
  /** Whether a rank is a side, by its name, or one actor, by their id. */
  sides: z.boolean(),
  /** First to last. Players are not sent the scores. */
  ranks: z.array(z.strictObject({ id: z.string(), score: z.number().optional() })).readonly(),
  /** The rank whose turn it is, and the round or the moment in which that is so. */
  turn: z.string().optional(),
  since: z.int().optional(),
  /** The ids of those who may act, in the order of joining. */
  acting: z.array(z.string()).readonly(),
  /** What the system calls this moment, if it does not count rounds: "Segment 12". */
  label: z.string().optional(),
});

const combatSchema = z.strictObject({
  round: z.int().min(1),
  /** Of the initiative countdown. */
  turn: z.int().min(1).max(TURNS_A_ROUND),
  /** The system that the GM has chosen to set the order. */
  initiative: z.string().optional(),
  order: orderSchema.optional(),
});

/** What the engine notes about the texts in a part of the state. Players are sent neither. */
const markedSchema = z.strictObject({
  mentions: z.array(mentionSchema).optional(),
  /** The texts that a player typed. */
  typed: z.array(placeSchema).optional(),
});

const tableSchema = markedSchema.extend({
  /** Seconds since the midnight that began day 1. */
  clock: moment,
  combat: combatSchema.nullable(),
  settings: settingsSchema,
  /** Only what differs from the defaults, by id. The same goes for `tables`, each as rows or as a patch on ours. */
  rulings: z.record(z.string(), z.union([z.string(), z.number()])),
  tables: z.record(z.string(), z.union([z.array(z.unknown()), z.record(z.string(), z.unknown())])),
  /** The rules whose refusals are switched off, by id. */
  waivers: z.record(z.string(), z.literal(true)).optional(),
  /** The campaign's own spells by system, and its other entries by system and list: `wwn.arts`. */
  catalogue: z.record(z.string(), z.array(z.unknown())),
  /** The text of each system file that the campaign carries, by its system's id. */
  systemFiles: z.record(z.string(), z.string()).optional(),
  /** The format of each system's rulings, tables and spells above. One that is not listed is 1. */
  formats: z.record(z.string(), z.int().min(1)).optional(),
});

const underwaySchema = z.strictObject({
  kind: z.string(),
  /** "casting Foxfire" */
  label: z.string(),
  /** A moment on the clock, or a turn of this combat counted from its first. */
  ends: z.union([z.strictObject({ clock: moment }), z.strictObject({ turn: moment })]),
  data: z.unknown(),
});

const progressSchema = z.strictObject({
  kind: z.string(),
  label: z.string(),
  days: z.int().min(1),
  daysLeft: z.int().min(1),
  data: z.unknown(),
});

const flag = z.literal(true).optional();
const numbers = z.record(z.string(), z.number()).readonly().optional();

/** A moment on the clock, the end of the scene, or only on being dismissed. */
const endSchema = z.union([moment, z.enum(["scene", "indefinite"])]);

const effectSchema = z.strictObject({
  id: z.string(),
  name: z.string(),
  targets: z.array(z.string()),
  ends: endSchema,
  /** Players do not know what left it. */
  secret: flag,
  /** What it has yet to do, the caster's numbers at the time of casting, and the moment of its next round. */
  eachRound: stepSchema.optional(),
  later: stepSchema.optional(),
  values: numbers,
  next: moment.optional(),
});

const appliedSchema = z.strictObject({
  id: z.string(),
  name: z.string(),
  /** The id of the spell's effect on its caster's sheet. Without an end of its own, it ends when that does. */
  source: z.string().optional(),
  ends: endSchema.optional(),
  conditions: z.array(z.string()).readonly().optional(),
  modifiers: numbers,
  /** Its bearer can do nothing. */
  helpless: flag,
  /** A hit ends it. */
  fragile: flag,
  /** Its bearer is there only while it lasts. */
  summoned: flag,
  secret: flag,
  /** For its bearer's system to keep count in. Players are not sent a foe's. */
  counts: numbers,
});

const healthSchema = z.enum(["unhurt", "hurt", "down"]);

export const actorSchema = markedSchema.extend({
  id: z.string(),
  name: z.string(),
  /** Where they stand in the order of joining. */
  order: z.int(),
  system: z.string(),
  /** They have no magic sheet, and follow their system's rules for creatures. */
  creature: flag,
  /** Left out for the party. */
  side: z.string().optional(),
  tags: z.array(z.string()).optional(),
  /** Their most hit points, where their system has no health of its own, and how many of them are lost. */
  hp: z.int().min(1).optional(),
  damage: z.int().min(1).optional(),
  ...ownLists.shape,
  /** All that players are told of a foe's health. */
  seems: healthSchema.optional(),
  /** This is a foe as players are sent them, without any numbers. */
  veiled: flag,
  notes: z.string(),
  /** Players are not sent a hidden actor, nor anyone's `gmNotes`. */
  hidden: z.literal(true).optional(),
  gmNotes: z.string().optional(),
  condition: z.enum(["awake", "unconscious", "dead"]),
  /** The spells that they have cast and that last, and the effects that they are under. */
  effects: z.array(effectSchema),
  under: z.array(appliedSchema).optional(),
  /** The time that has passed while their system was not loaded, as commands for them alone. */
  missed: z
    .array(z.strictObject({ clock: moment, combat: combatSchema.nullable(), command: commandSchema }))
    .optional(),
  /** The version of its system's sheet. */
  format: z.int().min(1),
  sheet: z.unknown(),
  undertaking: underwaySchema.nullable(),
  project: progressSchema.nullable(),
  /** What their system keeps from players: each thing with its cover, and the changes that lead to what they see. */
  concealed: z
    .strictObject({
      things: z.array(z.strictObject({ id: z.string(), name: z.string(), cover: z.string() })),
      changes: z.array(changeSchema),
    })
    .optional(),
  /** They were upgraded without their system, which has yet to say what is secret. Players are not sent them. */
  unmarked: z.literal(true).optional(),
});

export const campaignSchema = z.strictObject({
  format: z.literal(CAMPAIGN_FORMAT),
  table: tableSchema,
  actors: z.record(z.string(), actorSchema),
  departed: z.record(z.string(), actorSchema),
});

export type Marked = Readonly<z.output<typeof markedSchema>>;
/** The times of sunrise and sunset, and how long a round, a night and the like last. */
export type Settings = Readonly<z.output<typeof settingsSchema>>;
/** How far a fight has come. */
export type Combat = Readonly<z.output<typeof combatSchema>>;
/** All of a campaign but its casters: the clock, any fight, and the house rules. */
export type TableState = Readonly<z.output<typeof tableSchema>>;
export type Underway = Readonly<z.output<typeof underwaySchema>>;
/** Something that a spell has left, until it ends or is dismissed. */
export type Effect = Readonly<z.output<typeof effectSchema>>;

/** An effect on the one who is under it. */
export type AppliedEffect = Readonly<z.output<typeof appliedSchema>>;
/** How someone looks. */
export type Health = z.output<typeof healthSchema>;
/** Who acts when. */
export type TurnOrder = Readonly<z.output<typeof orderSchema>>;

/** Anyone at the table, caster or creature. Only their system understands their sheet. */
export interface Actor<Sheet = unknown> extends Readonly<Omit<z.output<typeof actorSchema>, "sheet">> {
  readonly sheet: Sheet;
}

/** An actor with a magic sheet. */
export type Caster<Sheet = unknown> = Actor<Sheet>;

/** The whole state of a game, as plain JSON. The log is kept beside it. */
export interface Campaign {
  readonly format: typeof CAMPAIGN_FORMAT;
  readonly table: TableState;
  /** By id, as is `departed`. */
  readonly actors: Readonly<Record<string, Caster>>;
  /** Those who have been removed, exactly as they left. Their sheets are not read until they rejoin. */
  readonly departed: Readonly<Record<string, Caster>>;
}

/** A campaign with no casters, by default at 08:00 on its first day. */
export function emptyCampaign(clock = 8 * HOUR): Campaign {
  const settings = {
    sunrise: 6 * HOUR,
    sunset: 18 * HOUR,
    round: 6,
    night: 8 * HOUR,
    shortRest: HOUR,
    week: 7,
    month: 30,
  };
  return {
    format: CAMPAIGN_FORMAT,
    table: { clock, combat: null, settings, rulings: {}, tables: {}, catalogue: {} },
    actors: {},
    departed: {},
  };
}

/** Everyone at the table, in the order of joining. */
export function actorsOf({ actors }: Pick<Campaign, "actors">): Actor[] {
  const all = Object.values(actors);
  const isSorted = all.every(({ order }, index) => order <= (all.at(index + 1)?.order ?? order));
  return isSorted ? all : all.sort((a, b) => a.order - b.order);
}

/** The casters among them. */
export const partyOf = (campaign: Pick<Campaign, "actors">): Caster[] =>
  actorsOf(campaign).filter(({ creature }) => !creature);

export const everyoneIn = ({ actors, departed }: Campaign): Caster[] => [
  ...Object.values(actors),
  ...Object.values(departed),
];

/** The actors after `change`. If it leaves each as they are, these are the very same. */
export function withEach(actors: Campaign["actors"], change: (actor: Actor) => Actor): Campaign["actors"] {
  let changed: Record<string, Actor> | undefined;
  for (const actor of Object.values(actors)) {
    const next = change(actor);
    if (next === actor) continue;
    changed ??= { ...actors };
    changed[actor.id] = next;
  }
  return changed ?? actors;
}

/** The actor with this name or id. */
export const findActor = <One extends Actor>(actors: Readonly<Record<string, One>>, name: string): One | undefined =>
  findNamed(Object.values(actors), name) ?? own(actors, name);

/** @throws {BadInput} at `path` unless an actor has this name or id. */
export const requireActor = <One extends Actor>(
  actors: Readonly<Record<string, One>>,
  name: string,
  path: Path = ["caster"],
): One => findActor(actors, name) ?? requireNamed(Object.values(actors), name, "caster", path);

/** The caster with some fields of the sheet changed. */
export const withSheet = <Sheet>(caster: Caster<Sheet>, fields: Partial<NoInfer<Sheet>>): Caster<Sheet> =>
  extended(caster, { sheet: Object.assign({}, caster.sheet, fields) });
