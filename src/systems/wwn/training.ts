import { type Refusals, type RuleContext, refusal, requireNamed, sameName, titled } from "../../kit/index.ts";
import { type Art, srdArts, srdArtsNamed, srdName } from "./catalogue.ts";
import { isInvoker } from "./progression.ts";
import { rules } from "./rules.ts";
import { type Mage, nameIn, type Sheet } from "./sheet.ts";
import { tables } from "./tables.ts";
import { artPicksOf, type Class, classesOf, isClass, type Tradition, traditionFor } from "./traditions.ts";

/** A character's standing in one tradition. */
export interface Training extends Class, Omit<Tradition, "id"> {
  /** The level that counts for its Arts. */
  readonly level: number;
  /** It comes from an Invoker's Traditional Education. */
  readonly educated: boolean;
}

export function trainingsOf(sheet: Sheet): Training[] {
  const classes = classesOf(sheet);
  const held = classes.map((one) => ({ ...one, level: sheet.level, educated: false }));
  if (sheet.education && isInvoker(sheet) && !classes.some(({ id }) => id === sheet.education)) {
    held.push({ id: sheet.education, partial: classes.some(({ partial }) => partial), level: 1, educated: true });
  }
  return held.flatMap((one) => {
    const known = traditionFor(one);
    return known ? { ...known, ...one } : [];
  });
}

export const trainingIn = (sheet: Sheet, tradition: string): Training | undefined =>
  trainingsOf(sheet).find(({ id }) => id === tradition);

const PARTIAL_WARRIOR = [1, 2, 2, 3, 4, 5, 5, 6, 6, 7];

/** From the class tables, which go by the most warlike of a character's classes. A Wise adds nothing. */
export function attackBonus(sheet: Sheet): number {
  const { level } = sheet;
  const callings = classesOf(sheet).flatMap(({ id }) => (id === "wise" ? [] : (trainingIn(sheet, id)?.calling ?? id)));
  const warriors = callings.filter((calling) => calling === "warrior").length;
  const isFull = classesOf(sheet).some(({ partial }) => !partial);
  if (warriors > 0) return warriors > 1 || isFull ? level : (PARTIAL_WARRIOR[level - 1] ?? 0);
  return Math.floor(level / (callings.includes("expert") ? 2 : 5));
}

const sameArt = (a: Art, b: Art): boolean =>
  a.tradition === b.tradition &&
  (sameName(a.name, b.name) || srdName(a) === srdName(b) || (a.id !== undefined && a.id === b.id));

/** The Art that this character would mean by choosing a name. Bards and Blood Priests share one. */
export function artToChoose(
  sheet: Sheet,
  written: string,
  among = srdArtsNamed(written),
  path: (string | number)[] = [],
): Art {
  const first = requireNamed(among, written, "Art", path);
  const taught = among.filter(({ name, tradition }) => name === first.name && trainingIn(sheet, tradition));
  return taught.find(({ automatic }) => !automatic) ?? taught[0] ?? first;
}

// Sheets never change in place, and one view of a sheet asks for its Arts many times.
const artsBySheet = new WeakMap<Sheet, readonly Art[]>();

/** Those that come with the classes, then those chosen. */
export function artsOf(sheet: Sheet): readonly Art[] {
  const remembered = artsBySheet.get(sheet);
  if (remembered) return remembered;
  const given = trainingsOf(sheet).flatMap(({ id, level }) =>
    srdArts(({ tradition, automatic = false, minLevel = 1 }) => tradition === id && automatic && minLevel <= level),
  );
  const chosen = sheet.arts.map((art) => (typeof art === "string" ? artToChoose(sheet, art) : art));
  // The sheet's own version of an Art that comes with the class takes its place, and uses no pick either.
  const ownVersion = (art: Art) => {
    const own = chosen.find((other) => other !== art && sameArt(other, art));
    return own && { ...own, automatic: true };
  };
  const all = [...given.map((art) => ownVersion(art) ?? art), ...chosen];
  const arts = all.filter((art, index) => all.findIndex((other) => sameArt(art, other)) === index);
  artsBySheet.set(sheet, arts);
  return arts;
}

/** The character's Art of this name, or the one that the SRD calls so. */
export const findArt = (sheet: Sheet, name: string): Art | undefined =>
  artsOf(sheet).find((art) => sameName(art.name, name) || srdName(art) === name);

export const hasArt = (sheet: Sheet, art: Art): boolean => artsOf(sheet).some((had) => sameArt(had, art));

export const knowsArt = (sheet: Sheet, name: string): boolean => findArt(sheet, name) !== undefined;

/** How many Arts the table gives up to the training's level. A class without rows, as the Wise is, has no limit. */
export function picksEarned(training: Training, table: RuleContext): number {
  if (training.own) return artPicksOf(training.own, training.level);
  const rows = table.lookUp(tables.artPicks).filter((row) => isClass(row.class, training));
  if (rows.length === 0) return Number.POSITIVE_INFINITY;
  return rows.reduce((sum, { level, picks }) => (level <= training.level ? sum + picks : sum), 0);
}

/** An Accursed has one of these besides their picks. */
export const ACCURSED_WEAPONS: readonly string[] = ["Accursed Blade", "Accursed Bolt"];

export const lacksAccursedWeapon = (sheet: Sheet): boolean =>
  trainingIn(sheet, "accursed") !== undefined && !ACCURSED_WEAPONS.some((name) => knowsArt(sheet, name));

export function picksMade(sheet: Sheet, tradition: string): number {
  const chosen = artsOf(sheet).filter((art) => art.tradition === tradition && !art.automatic);
  return chosen.length - (chosen.some((art) => ACCURSED_WEAPONS.includes(srdName(art))) ? 1 : 0);
}

/** Why an Art is not for this character, however many picks they have. */
export function artOutOfReach({ name, sheet }: Mage, art: Art): Refusals {
  const { minLevel = 1 } = art;
  const requires = art.requires && nameIn(sheet, art.requires);
  const barred = (why: string) => refusal(rules.arts, `${art.name} ${why}.`);
  return [
    !trainingIn(sheet, art.tradition) &&
      barred(`belongs to the ${titled(art.tradition)} tradition, which ${name} does not follow`),
    sheet.level < minLevel && barred(`needs level ${minLevel}, and ${name} is level ${sheet.level}`),
    requires !== undefined && !knowsArt(sheet, requires) && barred(`needs ${requires}, which ${name} does not have`),
  ];
}
