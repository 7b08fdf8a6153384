/**
 * Results, sheets and answers as Markdown that reads well in Discord and in Obsidian, so with no tables. Each says all
 * that it is given: for a public channel, give it what players see. Sheets and advice are taken as the API's JSON.
 */
import { capitalised, formatClock, type Problem, parseClock, present, titled } from "../base/index.ts";
import { bounds, parseDice, parseFraction } from "../dice/index.ts";
import {
  type Caveat,
  type Chance,
  distinctCaveats,
  type Entry,
  type Grid,
  type MeterView,
  type NeededRoll,
  type Panel,
  type Refusal,
  type TargetOdds,
} from "../engine/index.ts";
import {
  caveatText,
  type EntryLine,
  entryLines,
  neededRollText,
  possibleText,
  refusalText,
  withoutId,
} from "./entry.ts";
import { formProblemText, labelAt } from "./field.ts";
import { bold, bullets, italic, labelled, lineText, quotation } from "./markdown.ts";
import { isInDoubt, percent, readingText, successText, targetFacts } from "./numbers.ts";
import { plain } from "./plain.ts";

type Part = string | false | undefined;

const lines = (...parts: readonly Part[]) => present(parts).join("\n");

/** Without the blank line, Obsidian takes what follows a list for a part of its last item. */
const blocks = (...parts: readonly Part[]) => present(parts).join("\n\n");

const list = (title: string, items: readonly string[]) => items.length > 0 && lines(bold(title), bullets(items));

const footnote = (caveat: string) => italic(`† ${withoutId(caveat)}`);

const footnotes = (caveats: readonly Caveat[]) => lines(...distinctCaveats(caveats).map(caveatText).map(footnote));

function entryLine({ kind, text, at }: EntryLine): string {
  if (kind === "caveat") return footnote(text);
  if (kind === "roll") return italic(text);
  return at ? `${bold(capitalised(at))} ${plain(text)}` : plain(text);
}

/** What a command did: its outcome, what happened, the rolls, and what it rests on besides the book. */
export function chatEntry(entry: Entry): string {
  const { outcome, result } = entry;
  const told = entryLines(entry).filter(({ kind }) => kind !== "workings");
  return lines(
    outcome && bold(titled(outcome) + (typeof result === "number" ? ` (${result})` : "")),
    ...told.map(entryLine),
  );
}

/** An answer to a command that was not carried out. */
export type NotDone =
  | {
      readonly status: "refused";
      readonly reasons: readonly Refusal[];
      readonly caveats: readonly Caveat[];
      /** Such as "day 2 06:00". With it, a refusal also says how long the wait is. */
      readonly clock?: string;
    }
  | { readonly status: "needs-roll"; readonly next: NeededRoll }
  | { readonly status: "invalid"; readonly problem: Problem }
  | { readonly status: "requested" | "declined" | "late"; readonly why: string };

const HEADINGS = { requested: "Sent to the GM", declined: "Declined", late: "Too late" };

/** Why a command was not carried out, or what it waits for. */
export function chatNotDone(answer: NotDone): string {
  switch (answer.status) {
    case "refused": {
      const clock = answer.clock === undefined ? undefined : parseClock(answer.clock);
      const reasons = answer.reasons.map((reason) => plain(refusalText(reason, clock)));
      return blocks(list("Refused", reasons), footnotes(answer.caveats));
    }
    case "needs-roll":
      return lines(bold("A roll is needed"), plain(`${neededRollText(answer.next)} (${possibleText(answer.next)})`));
    case "invalid":
      return plain(formProblemText(undefined, labelAt(undefined, answer.problem.path), answer.problem));
    default:
      return lines(bold(HEADINGS[answer.status]), plain(answer.why));
  }
}

/** A chance whose fraction is written out, such as "5/8". */
export type ChanceJson = Omit<Chance, "chance"> & { readonly chance: string };

const chancesOf = (chances: readonly ChanceJson[] = []): Chance[] =>
  chances.map((one) => ({ ...one, chance: parseFraction(one.chance) }));

/** What `chatOdds` reads of the API's odds. */
export interface OddsJson {
  readonly chances: readonly ChanceJson[];
  readonly targets: readonly Readonly<Record<"id" | "name" | "hit" | "fails" | "falls" | "meanDamage", string>>[];
  readonly dice?: string;
  /** Such as the roll and the cost. */
  readonly facts?: readonly string[];
  readonly caveats: readonly Caveat[];
}

const targetOf = ({ hit, fails, falls, meanDamage, ...named }: OddsJson["targets"][number]): TargetOdds => ({
  ...named,
  hit: parseFraction(hit),
  fails: parseFraction(fails),
  falls: parseFraction(falls),
  meanDamage: parseFraction(meanDamage),
});

/** "**2d6**: 2 to 12" */
const rangeText = (dice: string) => labelled(dice, bounds(parseDice(dice)).join(" to "));

/** The chance of each outcome, and what each target can expect. */
export function chatOdds(title: string, odds: OddsJson): string {
  const chances = chancesOf(odds.chances);
  const outcomes = chances.map(({ outcome, chance }) => labelled(titled(outcome), percent(chance)));
  const range = odds.dice && !isInDoubt(chances) && [rangeText(odds.dice)];
  const targets = odds.targets.flatMap((target) => {
    const facts = targetFacts(targetOf(target), chances);
    return facts.length > 0 ? labelled(target.name, facts.join(", ")) : [];
  });
  const facts = odds.facts && plain(odds.facts.join(" · "));
  return blocks(lines(bold(title), facts, bullets([...(range || outcomes), ...targets])), footnotes(odds.caveats));
}

/** What `chatAdvice` reads of the API's advice. */
export interface AdviceJson {
  /** The answer as sentences, a line each. */
  readonly inWords: string;
  readonly caveats: readonly Caveat[];
}

/** When a spell can be cast, or any other answer that comes in words. */
export const chatAdvice = (title: string, { inWords, caveats }: AdviceJson): string =>
  lines(bold(title), ...inWords.split("\n").map(plain), footnotes(caveats));

const BLANK = /^[\s.–—-]*$/;

/** A row a line, with each cell after its column's name. */
const rowTexts = ({ columns, rows }: Grid) =>
  rows
    .filter((row) => row.length === 1 || !row.slice(1).every((cell) => BLANK.test(cell)))
    .map(([first = "", ...cells]) =>
      labelled(
        /^\p{L}/u.test(first) ? first : `${columns[0] ?? ""} ${first}`,
        ...cells.map((cell, index) => !BLANK.test(cell) && `${columns[index + 1] ?? ""} ${cell}`.trim()),
      ),
    );

const panelText = ({ title, grid, lines = [] }: Panel) =>
  list(title, [...(grid ? rowTexts(grid) : []), ...lines.map(lineText)]);

/** What a calculator or a comparison found. */
export const chatReport = (title: string, panels: readonly Panel[], caveats: readonly Caveat[]): string =>
  blocks(`## ${plain(title)}`, ...panels.map(panelText), footnotes(caveats));

/** What `chatSheet` reads of the API's sheet. One who is only seen at a glance has no more than is required here. */
export interface SheetJson {
  readonly name: string;
  readonly clock: string;
  readonly condition: string;
  readonly health?: string;
  readonly meterViews: readonly MeterView[];
  readonly ongoing: readonly { readonly label: string; readonly left: string }[];
  readonly caveats: readonly Caveat[];
  readonly headline?: string;
  readonly notes?: string;
  readonly warnings?: readonly Refusal[];
  readonly panels?: readonly Panel[];
  readonly options?: readonly {
    readonly group: string;
    readonly name: string;
    readonly facts: readonly string[];
    readonly refusals: readonly Refusal[];
    readonly chances?: readonly ChanceJson[];
    readonly caveats: readonly Caveat[];
  }[];
}

/** A sheet as it stands, without the GM's notes. A dagger marks each line that rests on something besides the book. */
export function chatSheet(sheet: SheetJson): string {
  const { name, headline, condition, health, meterViews, ongoing, notes, caveats } = sheet;
  const { warnings = [], options = [], panels = [] } = sheet;
  const clock = parseClock(sheet.clock);
  const optionText = ({ name, facts, chances, refusals, caveats }: (typeof options)[number]) => {
    const whyNot = refusals.map((refusal) => refusalText(refusal, clock)).join(" ");
    const told = whyNot ? [`not now. ${whyNot}`] : [...facts, successText(chancesOf(chances))];
    return labelled(caveats.length > 0 ? `${name} †` : name, ...told);
  };
  const groups = [...new Set(options.map(({ group }) => group))];
  return blocks(
    lines(
      `## ${plain(name)}`,
      plain(present([headline, condition === "awake" ? health : condition, formatClock(clock)]).join(" · ")),
      bullets(meterViews.map((meter) => labelled(meter.label, readingText(meter)))),
    ),
    list(
      "Warnings",
      warnings.map(({ message }) => plain(message)),
    ),
    list(
      "Ongoing",
      ongoing.map(({ label, left }) => labelled(label, left)),
    ),
    ...groups.map((title) => list(title, options.filter(({ group }) => group === title).map(optionText))),
    ...panels.map(panelText),
    notes && lines(bold("Notes"), quotation(notes)),
    footnotes([...caveats, ...options.flatMap((option) => option.caveats)]),
  );
}
