import "./rules.css";
import { type ReactNode, use, useMemo, useState } from "react";
import { Link } from "wouter";
import { labelFor, ruleTitle } from "../../../base/index.ts";
import type { Article, Rule, Ruling, System, TableInUse } from "../../../engine/index.ts";
import {
  around,
  type Chapter,
  chaptersOf,
  gridOf,
  isEmpty,
  type Listed,
  passagesOf,
  standInsLeft,
} from "../../../text/index.ts";
import { within } from "../paths.ts";
import { CampaignContext } from "../play/context.ts";
import { registry, useEngine } from "../systems.ts";
import { Facts } from "../ui/facts.tsx";
import { FullTextView } from "../ui/full-text.tsx";
import { GridView } from "../ui/panel.tsx";

interface Props {
  readonly chapter: Chapter;
  /** The article that starts open. */
  readonly opened?: Listed;
  /** It is part of a search: each heading names the game too, and spells come first. */
  readonly named?: boolean;
  /** The id that the page is about, which needs no heading of its own. */
  readonly alone?: string;
}

export function ChapterView({
  chapter: { id: game, name, rules, rulings, tables, errata, articles },
  named,
  opened,
  alone,
}: Props) {
  const table = use(CampaignContext)?.campaign.table;
  const part = (title: string, items: readonly ReactNode[]) =>
    items.length > 0 && (
      <section className="panel">
        <h2 className="rubric">{named ? `${name}: ${title}` : title}</h2>
        {items}
      </section>
    );
  const passage = (id: string, body: ReactNode) => (
    <div key={id} className="passage">
      {id !== alone && (
        <h3>
          <Link href={within.rules(id)}>{ruleTitle(id)}</Link>
        </h3>
      )}
      {body}
    </div>
  );
  const readable = part(
    "Spells and more",
    articles.map((article, index) => (
      <ArticleFold key={`${index} ${article.name}`} article={article} open={article === opened} />
    )),
  );
  return (
    <>
      {named && readable}
      {part(
        alone ? "The rule" : "Rules",
        rules.map((rule) =>
          passage(
            rule.id,
            <>
              <Passages rule={rule} />
              {table?.waivers?.[rule.id] && (
                <p className="notice caution">This campaign has waived this rule, so it refuses nothing.</p>
              )}
            </>,
          ),
        ),
      )}
      {part(
        "Rulings",
        rulings.map((ruling) => passage(ruling.id, <RulingText ruling={ruling} chosen={table?.rulings[ruling.id]} />)),
      )}
      {part(
        "Tables",
        tables.map((item) => <TableFold key={item.id} table={item} open={!!alone} />),
      )}
      {table && rulings.length + tables.length > 0 && (
        <div>
          <Link className="button" href={within.houseRules(game)}>
            Change these in the house rules
          </Link>
        </div>
      )}
      {part(
        "Errata",
        errata.map((text) => (
          <p key={text} className="prose passage">
            <Marked text={text} />
          </p>
        )),
      )}
      {!named && readable}
    </>
  );
}

function RulingText({ ruling, chosen }: { ruling: Ruling; chosen?: string | number }) {
  return (
    <>
      <p className="prose">
        <Marked text={ruling.text} />
      </p>
      <p className="facts">
        The default is <b>{ruling.default}</b>.{" "}
        {chosen !== undefined && (
          <>
            This campaign plays <b>{chosen}</b>.
          </>
        )}
      </p>
    </>
  );
}

/** A spell, a power or a term. All but its first line is drawn only once it is opened. */
function ArticleFold({ article, open }: { article: Listed; open: boolean }) {
  const [isOpen, setOpen] = useState(open);
  const { name, description, fields = [] } = article;
  return (
    <details className="fold table-fold" open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        {name}
        {!isOpen && description && <span className="gist">{description}</span>}
      </summary>
      {isOpen && (
        <div className="passage">
          <ArticleView article={article} />
          {fields.length > 0 && (
            <dl className="spell-fields">
              {fields.map(([key, text]) => (
                <div key={key}>
                  <dt>{labelFor(key)}</dt>
                  <dd>{text}</dd>
                </div>
              ))}
            </dl>
          )}
        </div>
      )}
    </details>
  );
}

/** An article in full, with the rule that says more of it. */
export function ArticleView({ article: { facts, description, fullText, rule } }: { article: Article }) {
  return (
    <>
      {facts.length > 0 && <Facts facts={facts} />}
      {description && <p className="prose">{description}</p>}
      {fullText && <FullTextView fullText={fullText} />}
      {rule && <CitedRule id={rule} />}
    </>
  );
}

const CitedRule = ({ id }: { id: string }) =>
  useChapters(id)
    .flatMap(({ rules }) => rules.filter((rule) => rule.id === id))
    .map((rule) => <Passages key={id} rule={rule} />);

interface TableFoldProps {
  readonly table: TableInUse;
  readonly open?: boolean;
  /** Above the rows. */
  readonly children?: ReactNode;
}

/** One of a game's tables, and where its rows come from. They are drawn only once it is opened. */
export function TableFold({ table, open = false, children }: TableFoldProps) {
  const [isOpen, setOpen] = useState(open);
  const { label, origin, changed } = table;
  const left = standInsLeft(table);
  const grid = gridOf(table);
  return (
    <details className="fold table-fold" open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        {label}{" "}
        <span className="tag" data-origin={changed ? undefined : origin}>
          {changed ? "changed" : origin}
        </span>{" "}
        {left && (
          <span className="tag" data-origin="stand-in">
            {left}
          </span>
        )}
      </summary>
      {isOpen && (
        <div className="stack">
          {children}
          <GridView label={label} grid={{ ...grid, columns: grid.columns.map((column) => labelFor(column)) }} />
        </div>
      )}
    </details>
  );
}

/** Text in which `backticks` mark a command or a field. */
export const Marked = ({ text }: { text: string }) =>
  text.split("`").map((part, index) => (index % 2 === 1 ? <code key={index}>{part}</code> : part));

/** A rule's sentences, each tagged with where it comes from. */
export const Passages = ({ rule }: { rule: Rule }) =>
  passagesOf(rule).map(({ origin, text }) => (
    <p key={text} className="prose">
      <span className="tag" data-origin={origin}>
        {origin}
      </span>{" "}
      <Marked text={text} />
    </p>
  ));

/** The systems that some work names, and those that the open campaign carries. */
export function useSystems(work: unknown): readonly System[] {
  const campaign = use(CampaignContext)?.campaign;
  const engine = useEngine(work, { systemFiles: campaign?.table.systemFiles });
  return (campaign ? engine.at(campaign) : engine).systems;
}

/** The chapter that all games share, and those of the games which these ids belong to or, with none, every game's. */
export function useChapters(...ids: string[]): readonly Chapter[] {
  const systems = useSystems(ids.length === 0 ? registry.all : ids.map((system) => ({ system })));
  const tables = use(CampaignContext)?.campaign.table.tables;
  return useMemo(() => chaptersOf(systems, tables && { tables }), [systems, tables]);
}

/** The part of a chapter that concerns the rule, ruling or table with this id. */
export const excerptFor = (chapters: readonly Chapter[], id: string) =>
  chapters.map((whole) => around(whole, id)).find((part) => !isEmpty(part));
