import "./print.css";
import { Printer } from "lucide-react";
import { useEffect, useMemo, useRef, useState } from "react";
import { Link } from "wouter";
import { isSame } from "../../../base/index.ts";
import {
  type Campaign,
  type Caster,
  type Caveat,
  distinctCaveats,
  type MeterView,
  type OptionView,
  type Panel,
  type SheetView,
  visibleState,
} from "../../../engine/index.ts";
import { caveatText, type Library, numberText, paragraphsOf, readingText, withoutId } from "../../../text/index.ts";
import { dayAndTime } from "../clock/calendar.ts";
import { Group, Segments } from "../form/frame.tsx";
import { within } from "../paths.ts";
import { systemById } from "../play/actions.ts";
import { useCampaign } from "../play/context.ts";

import { NotLoaded, useLibrary } from "../ui/full-text.tsx";
import { Page } from "../ui/page.tsx";
import { GridView } from "../ui/panel.tsx";

const PIECES = [
  { value: "sheet", label: "The sheet" },
  { value: "cards", label: "Spell cards" },
  { value: "both", label: "Both" },
];

const IN_FULL = { value: "full", label: "Sheet in full" };

type Printed = Omit<OptionView, "command" | "refusals">;

/** The lines of a sheet that can go on a card: its options, and what is always at work. */
const linesOf = ({ options, panels }: SheetView): Printed[] => [
  ...options.filter(({ command, description }) => command.do === "cast" || description),
  ...panels.flatMap(({ title: group, lines = [] }) =>
    lines.flatMap(({ label: name, text: description, fullText }) =>
      fullText ? { group, name, facts: [], description, fullText, caveats: [] } : [],
    ),
  ),
];

/** The first line that has each long text. A spell's other forms do not repeat it. */
const lengthyOf = (sheet: SheetView): Printed[] =>
  linesOf(sheet).filter(
    ({ fullText }, index, all) => fullText && all.findIndex((other) => isSame(other.fullText, fullText)) === index,
  );

const Paragraphs = ({ line, library }: { line: Printed; library: Library }) =>
  paragraphsOf(line.fullText, library).map((text) => <p key={text}>{text}</p>);

/** The pages that follow the sheet. */
const Appendix = ({ lines, system, library }: { lines: readonly Printed[]; system: string; library: Library }) => (
  <section className="paper paper-appendix" data-system={system} aria-label="In full">
    {lines.map((line, index) => (
      <div key={index}>
        <h2 className="paper-name">{line.name}</h2>
        <Paragraphs {...{ line, library }} />
      </div>
    ))}
  </section>
);

/** A printout is handed to a player, so it is their view. Only a sheet that players cannot read is the GM's. */
function viewToPrint(campaign: Campaign, id: string): Campaign {
  const seen = visibleState(campaign);
  const actor = seen.actors[id];
  return actor && !actor.veiled ? seen : campaign;
}

export function PrintScreen({ caster }: { caster: Caster }) {
  const { engine, campaign } = useCampaign();
  const sheet = useMemo(() => engine.sheet(viewToPrint(campaign, caster.id), caster.id), [engine, campaign, caster.id]);
  const [piece, setPiece] = useState("sheet");
  const lengthy = lengthyOf(sheet);
  const isRead = piece !== "sheet";
  const { library, isMissing } = useLibrary(isRead ? lengthy.flatMap(({ fullText }) => fullText?.system ?? []) : []);
  return (
    <Page
      title={`Print ${sheet.name}`}
      system={sheet.system}
      tools={
        <button type="button" className="button primary" disabled={!library && !isMissing} onClick={() => print()}>
          <Printer /> Print
        </button>
      }
    >
      <Group label="What to print">
        <Segments options={lengthy.length > 0 ? [...PIECES, IN_FULL] : PIECES} value={piece} onChange={setPiece} />
      </Group>
      {piece !== "cards" && <PaperSheet sheet={sheet} />}
      {isMissing && <NotLoaded />}
      {piece === IN_FULL.value && <Appendix lines={lengthy} system={sheet.system} library={library ?? {}} />}
      {isRead && piece !== IN_FULL.value && <SpellCards sheet={sheet} library={library ?? {}} />}
      <Link className="button quiet" href={within.caster(caster.id)}>
        Back to the sheet
      </Link>
    </Page>
  );
}

function PaperSheet({ sheet }: { sheet: SheetView }) {
  const { engine, row, campaign } = useCampaign();
  const { name, system, headline, condition, meters, ongoing, options, panels, warnings, notes } = sheet;
  const paper = useRef<HTMLElement>(null);
  const [fits, setFits] = useState(true);
  useEffect(() => {
    document.fonts.ready.then(() => paper.current && setFits(fitToPage(paper.current)));
  });
  const remarks = [
    ...(condition === "awake" ? [] : [`${name} is ${condition}.`]),
    ...ongoing.map(({ label, left }) => `${label}: ${left}`),
    ...warnings.map(({ message }) => message),
    notes,
  ];
  return (
    <>
      {!fits && <p className="notice caution">This sheet takes more than one page.</p>}
      <article ref={paper} className="paper paper-sheet" data-system={system} aria-label="The sheet">
        <div className="paper-head">
          <h2>{name}</h2>
          <p className="eyebrow">{systemById(engine, system)?.name}</p>
          <p>{headline}</p>
          <p>
            {row.name} · {dayAndTime(campaign.table.clock)}
          </p>
        </div>
        <dl className="paper-meters">{meters.map(paperMeter)}</dl>
        <div className="paper-columns">
          {[...new Set(options.map(({ group }) => group))].map((group) => (
            <section key={group}>
              <h3 className="rubric">{group}</h3>
              {options
                .filter((option) => option.group === group)
                .map((option, index) => (
                  <p key={index} className="paper-line">
                    <b className="paper-name">{option.name}</b> {factsOf(option)}
                    <span className="paper-description">{option.description}</span>
                  </p>
                ))}
            </section>
          ))}
          {panels.map(paperPanel)}
        </div>
        <section className="paper-notes">
          <h3 className="rubric">Notes</h3>
          <p className="pre-line">{remarks.join("\n")}</p>
          <div />
        </section>
        <div>
          <Footnotes caveats={[...sheet.caveats, ...options.flatMap(({ caveats }) => caveats)]} />
        </div>
      </article>
    </>
  );
}

const MOST_BOXES = 40;

/** The boxes are left empty, for a pencil. */
function paperMeter(meter: MeterView) {
  const { id, label, look, max = 0 } = meter;
  const boxes = look !== "number" && max <= MOST_BOXES ? max : 0;
  return (
    <div key={id} data-look={look}>
      <dt>{label}</dt>
      <dd>
        <b>{readingText(meter)}</b>
        {boxes > 0 ? Array.from({ length: boxes }, (_, index) => <i key={index} />) : <span className="paper-blank" />}
      </dd>
    </div>
  );
}

/** A grid with more columns than this takes the page's whole width. */
const NARROW = 5;

const paperPanel = ({ title, lines = [], grid }: Panel) => (
  <section key={title} data-wide={grid && grid.columns.length > NARROW}>
    <h3 className="rubric">{title}</h3>
    {lines.map(({ label, text, figure }, index) => (
      <p key={index} className="paper-line">
        <b>{label}</b> {[figure && numberText(figure.value), text].filter(Boolean).join(" · ")}
      </p>
    ))}
    {grid && <GridView grid={grid} label={title} />}
  </section>
);

/** What both A4 and US Letter have left inside the margins of print.css, in millimetres. */
const PAGE = { width: 186, height: 252 };

const PIXELS_A_MILLIMETRE = 96 / 25.4;

/** Sizes of type in points, best first. */
const SIZES = [11, 10.5, 10, 9.5, 9, 8.5, 8, 7.5];

/** The size of a sheet that no size fits on one page. */
const LONG_SHEET = 9;

/** Sets the sheet in the largest type in which it is one page, and says whether there is any. */
function fitToPage(paper: HTMLElement): boolean {
  const size = SIZES.find((points) => {
    // On a screen the sheet is as wide as the screen allows, so it is measured as it would be on paper.
    paper.style.cssText = `font-size: ${points}pt; width: ${PAGE.width}mm; padding: 0; border: 0`;
    return paper.offsetHeight <= PAGE.height * PIXELS_A_MILLIMETRE;
  });
  paper.style.cssText = `font-size: ${size ?? LONG_SHEET}pt; --page-height: ${PAGE.height}mm`;
  return size !== undefined;
}

/** A card for each spell, Art and item, to cut out. A long text makes its card taller, and is never cut short. */
function SpellCards({ sheet, library }: { sheet: SheetView; library: Library }) {
  const { name, system } = sheet;
  const cards = linesOf(sheet);
  if (cards.length === 0) return <p className="notice">{name} has no spells to put on cards.</p>;
  return (
    <ul className="paper spell-cards" data-system={system} aria-label="Spell cards">
      {cards.map((option, index) => (
        <li key={index}>
          <h2>{option.name}</h2>
          <p className="card-facts">{factsOf(option)}</p>
          <div className="card-text">
            <p>{option.description}</p>
            <Paragraphs line={option} library={library} />
          </div>
          <Footnotes caveats={option.caveats} />
          <p className="eyebrow">
            {name} · {option.group}
          </p>
        </li>
      ))}
    </ul>
  );
}

/** Paper outlasts the meters, so it has neither them nor the odds and figures that follow from them. */
const factsOf = ({ printed, facts, caveats }: Printed): string =>
  (printed ?? facts).join(" · ") + (caveats.length > 0 ? "†" : "");

/** On paper too, a guess must not pass for the book. */
const Footnotes = ({ caveats }: { caveats: readonly Caveat[] }) =>
  distinctCaveats(caveats).map((caveat) => (
    <p key={caveatText(caveat)} className="paper-footnote">
      † {withoutId(caveatText(caveat))}
    </p>
  ));
