/** Some names, such as a class's, tie the parts of a sheet together. No word in one can be covered. */
import { foldWord, namesOf, quoted } from "../../base/index.ts";
import type { Systems } from "../decide/draft.ts";
import { cataloguesOf } from "../rules/catalogue.ts";
import { type Refusal, refusal } from "../rules/rule.ts";
import { tableRules } from "../rules/table-rules.ts";
import { type Campaign, type Caster, everyoneIn } from "../state/campaign.ts";
import { type Part, partsOfActor, partsOfTable, walk } from "../state/walk.ts";
import { readerOf } from "./concealed.ts";
import { isVeiledIn } from "./foes.ts";
import { mentionsIn, stringsIn } from "./mentions.ts";

function inSight(campaign: Campaign | undefined, id: string): Caster | undefined {
  const actor = campaign?.actors[id];
  return campaign && actor && !actor.hidden && !isVeiledIn(campaign, actor) ? actor : undefined;
}

/** The names of this kind that players are sent, less those that they were sent in the same place `before`. */
function verbatimIn(systems: Systems, campaign: Campaign, before?: Campaign): string[] {
  const texts = new Set<string>();
  function read(holder: unknown, earlier: unknown, parts: readonly Part[]) {
    walk(
      holder,
      earlier,
      parts,
      ({ value, field }) => field?.verbatim && typeof value === "string" && texts.add(value),
    );
  }
  read(campaign.table, before?.table, partsOfTable(campaign.table, systems));
  for (const id in campaign.actors) {
    const [actor, earlier] = [inSight(campaign, id), inSight(before, id)];
    if (actor && actor !== earlier) read(actor, earlier, partsOfActor(actor, readerOf(systems, actor)));
  }
  return [...texts];
}

const unhyphenated = (text: string) => text.replaceAll("-", " ");

const hiddenNames = (campaign: Campaign) => namesOf(everyoneIn(campaign).filter(({ hidden }) => hidden));

const holding = (texts: readonly string[], hidden: readonly string[]) => {
  const names = hidden.map((name) => ({ id: name, name: unhyphenated(name) }));
  return texts.filter((text) => mentionsIn({ at: [], text: unhyphenated(text) }, names, true).length > 0);
};

/**
 * Refuses a step that would leave a hidden name in such a name, whichever of the two came first.
 * @param isWatched says that players have read what was there before, so that it tells them nothing.
 */
export function givingAway(systems: Systems, before: Campaign, after: Campaign, isWatched = false): Refusal[] {
  const hidden = hiddenNames(after);
  if (hidden.length === 0) return [];
  const wereHidden = hiddenNames(before);
  const newlyHidden = isWatched ? [] : hidden.filter((name) => !wereHidden.includes(name));
  const written = holding(verbatimIn(systems, after, before), hidden);
  const known = written.length > 0 ? verbatimIn(systems, before).map(foldWord) : [];
  const telling = [
    ...written.filter((text) => !known.includes(foldWord(text))),
    ...(newlyHidden.length > 0 ? holding(verbatimIn(systems, after), newlyHidden) : []),
  ];
  // A book's own class, such as the Necromancer, is not about someone hidden who is called that.
  const shipped = () => [...systems.values()].flatMap(cataloguesOf).map(({ spells }) => spells);
  const text = telling.find((one) => !stringsIn(shipped()).includes(one));
  if (text === undefined) return [];
  const message = `Players would see the name ${quoted(text)}, which gives away someone hidden. Rename one of the two.`;
  return [refusal(tableRules.secrets, message)];
}
