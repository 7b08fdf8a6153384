import { type Campaign, distinctCaveats, type Engine, type OptionView, type Panel } from "../engine/index.ts";
import {
  bullets,
  caveatText,
  labelled,
  lineText,
  momentText,
  page,
  plain,
  quotation,
  readingText,
  refusalText,
  section,
  successText,
  table,
} from "../text/index.ts";

function optionText({ name, facts, chances, refusals, description }: OptionView, clock: number): string {
  const whyNot = refusals.map((refusal) => refusalText(refusal, clock)).join(" ");
  const lines = [
    labelled(name, ...facts, successText(chances)),
    description && plain(description),
    whyNot && `*Not now.* ${plain(whyNot)}`,
  ];
  return lines.filter(Boolean).join("\\\n  ");
}

const panelText = ({ title, grid, lines = [] }: Panel) =>
  section(title, grid?.rows.length ? table(grid) : "", bullets(lines.map(lineText)));

/** A caster's sheet as it stands, in Markdown. */
export function writeCasterPage(engine: Engine, campaign: Campaign, caster: string): string {
  const { name, system, condition, headline, meters, warnings, ongoing, options, panels, notes, gmNotes, caveats } =
    engine.sheet(campaign, caster);
  const game = engine.at(campaign).systems.find(({ id }) => id === system)?.name;
  const groups = [...new Set(options.map(({ group }) => group))];
  const under = (title: string) => options.filter(({ group }) => group === title);
  const restsOn = distinctCaveats([...caveats, ...options.flatMap((option) => option.caveats)]);
  return page(
    name,
    plain([game, headline, momentText(campaign.table), condition !== "awake" && condition].filter(Boolean).join(" · ")),
    bullets(meters.map((meter) => labelled(meter.label, readingText(meter)))),
    section("Warnings", bullets(warnings.map(({ message }) => plain(message)))),
    section("Ongoing", bullets(ongoing.map(({ label, left }) => labelled(label, left)))),
    ...groups.map((title) =>
      section(title, bullets(under(title).map((option) => optionText(option, campaign.table.clock)))),
    ),
    ...panels.map(panelText),
    section("Notes", notes && quotation(notes)),
    section("GM's notes", gmNotes ? quotation(gmNotes) : ""),
    section("Not from the book", bullets(restsOn.map((caveat) => plain(caveatText(caveat))))),
  );
}
