/** The campaign's own classes and Arts, and keeping the characters who have them up to date. */
import {
  type Entity,
  findNamed,
  isSame,
  listed,
  type Play,
  present,
  type Revision,
  type RuleContext,
  sameName,
  titled,
  withSheet,
} from "../../kit/index.ts";
import { type Art, artbook, classbook, followingClass, renamedTradition, srdArts } from "./catalogue.ts";
import { rules } from "./rules.ts";
import { type Mage, sheetSchema } from "./sheet.ts";
import type { OwnClass } from "./traditions.ts";
import { hasArt, trainingIn } from "./training.ts";

export const classFacts = ({ kind, calling, casts, lists, effortSkill, effortBestOf, armor }: OwnClass): string[] =>
  present([
    `Homebrew ${kind} ${calling} class`,
    casts && `casts ${listed(lists.map(titled)) || "its own spells"}`,
    effortSkill && `Effort from ${titled(effortSkill)} and ${effortBestOf.map(titled).join("/")}`,
    `${armor === "none" ? "no" : armor} armor`,
  ]);

const campaignArts = (table: RuleContext) => table.spells(artbook).filter((art) => !srdArts().includes(art));

/** The campaign's Arts, then the book's. Those of two traditions may share a name. */
export function artsToChoose(table: RuleContext): readonly Art[] {
  const own = campaignArts(table);
  return [...own, ...srdArts().filter((art) => findNamed(own, art.name)?.tradition !== art.tradition)];
}

/** A sheet keeps an SRD Art by name, and a copy of any other. */
export const artAsKept = (art: Art): Art | string => (srdArts().includes(art) ? art.name : art);

/** Gives a mage those of the campaign's Arts that come with their classes at this level. */
export function withClassArts(mage: Mage, play: Play): Mage {
  const { name, sheet } = mage;
  const due = artsToChoose(play).filter((art) => {
    if (!art.automatic || srdArts().includes(art)) return false;
    return (trainingIn(sheet, art.tradition)?.level ?? 0) >= (art.minLevel ?? 1) && !hasArt(sheet, art);
  });
  const arts = [...sheet.arts, ...due.map(artAsKept)];
  if (due.length === 0 || !sheetSchema.shape.arts.safeParse(arts).success) return mage;
  for (const art of due) play.tell(rules.arts, `${name} gains the Art ${art.name}.`);
  return withSheet(mage, { arts });
}

/** A copy has its original's id, unless it is older than the original. Then it goes by its name. */
function isCopyOf(copy: Entity, original: Entity, all: readonly Entity[]): boolean {
  const isKeyed = copy.id !== undefined && all.some(({ id }) => id === copy.id);
  return isKeyed ? copy.id === original.id : sameName(copy.name, original.name);
}

function withClassRevised(mage: Mage, { list, before, after }: Revision, play: Play): Mage {
  const { sheet } = mage;
  const classes = list === classbook.list ? play.spells(classbook) : [];
  const written = findNamed(classes, after.name);
  if (!written) return mage;
  const original = { id: written.id, name: (before ?? after).name };
  const held = sheet.classes.filter((one) => typeof one !== "string").find((one) => isCopyOf(one, original, classes));
  const now = { ...written, id: written.id ?? held?.id };
  if (!held || isSame({ ...held, id: now.id }, now)) return mage;
  const revision = { list, before: held, after: now };
  const renamed = (tradition: string) => renamedTradition(tradition, revision);
  const moved = <Held extends { tradition: string }>(one: Held) => ({ ...one, tradition: renamed(one.tradition) });
  play.tell(rules.classes, `${mage.name} follows the class ${now.name} as it is now written.`);
  return withSheet(mage, {
    classes: sheet.classes.map((one) => (one === held ? now : one)),
    arts: sheet.arts.map((art) => (typeof art === "string" ? art : moved(art))),
    spells: sheet.spells.map((spell) => followingClass(spell, revision)),
    committed: sheet.committed.map(moved),
    spellPicks:
      sheet.spellPicks && Object.fromEntries(Object.entries(sheet.spellPicks).map(([id, left]) => [renamed(id), left])),
  });
}

/** An Art that comes with a class is part of it, and so changes too. */
function withArtRevised(mage: Mage, { list, before, after }: Revision, play: Play): Mage {
  const now = list === artbook.list && findNamed(play.spells(artbook), after.name);
  if (!before || !now) return mage;
  const arts = mage.sheet.arts.map((art) => {
    if (typeof art === "string" || !art.automatic) return art;
    // Another class's Art of the same name is no new version of this one.
    return sameName(art.name, before.name) && art.tradition === now.tradition ? { ...now, id: art.id } : art;
  });
  if (isSame(arts, mage.sheet.arts)) return mage;
  play.tell(rules.arts, `${mage.name} follows the Art ${now.name} as it is now written.`);
  return withSheet(mage, { arts });
}

/** What has become of the Arts that came with a mage's classes, for one who did not see each change made. */
function artsRevisedSince({ sheet }: Mage, play: Play): Revision[] {
  const all = campaignArts(play);
  return sheet.arts.flatMap((before) => {
    if (typeof before === "string") return [];
    const after = all.find((art) => isCopyOf(before, art, all));
    return after ? { list: "arts", before, after } : [];
  });
}

export function revised(mage: Mage, given: readonly Revision[], play: Play): Mage {
  const isCatchingUp = given.some(({ isMissed }) => isMissed);
  const revisions = isCatchingUp ? [...given, ...artsRevisedSince(mage, play)] : given;
  const followed = revisions.reduce(
    (next, revision) => withArtRevised(withClassRevised(next, revision, play), revision, play),
    mage,
  );
  return withClassArts(followed, play);
}
