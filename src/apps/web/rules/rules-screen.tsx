import "./rules.css";
import { startTransition, use, useDeferredValue, useMemo, useState } from "react";
import { Link } from "wouter";
import { counted, findNamed, ruleTitle } from "../../../base/index.ts";
import { emptyCampaign } from "../../../engine/index.ts";
import { games } from "../../../systems/games.ts";
import { type Chapter, ORIGINS, search, withArticles } from "../../../text/index.ts";
import { within } from "../paths.ts";
import { CampaignContext } from "../play/context.ts";
import { Menu } from "../shell/menu.tsx";
import { NotLoaded, useLibrary } from "../ui/full-text.tsx";
import { Page } from "../ui/page.tsx";
import { ChapterView, excerptFor, useChapters, useSystems } from "./chapter.tsx";

/** The reference: its contents, or the chapter, rule, ruling or table with this id. It needs no open campaign. */
export function RulesScreen({ id = "" }: { id?: string }) {
  const chapters = useChapters(id);
  const chapter = chapters.find((whole) => whole.id === id);
  if (chapter) return <Searchable key={id} chapter={chapter} />;
  const excerpt = excerptFor(chapters, id);
  if (!excerpt) return <Searchable key={id} unknown={id} />;
  return (
    <Page title={ruleTitle(id)} eyebrow={excerpt.name} system={excerpt.id}>
      <ChapterView chapter={excerpt} alone={id} />
      <Menu items={[{ href: within.rules(excerpt.id), label: excerpt.name, summary: "The whole chapter." }]} />
    </Page>
  );
}

function Searchable({ chapter, unknown }: { chapter?: Chapter; unknown?: string }) {
  // The search is kept with this page of the browser's history, so that Back returns to what it found.
  const [hasAllGames, setHasAllGames] = useState(history.state?.hasAllGames === true);
  const inPlay = use(CampaignContext)?.systemsInPlay ?? [];
  const chapters = useChapters(...(chapter ? [chapter.id] : hasAllGames ? [] : inPlay));
  function addOtherGames() {
    history.replaceState({ ...history.state, hasAllGames: true }, "");
    startTransition(() => setHasAllGames(true));
  }
  const [typed, setTyped] = useState(String(history.state?.search ?? ""));
  const query = useDeferredValue(typed.trim());
  const among = useMemo(() => (chapter ? [chapter] : chapters), [chapter, chapters]);
  return (
    <Page
      title={chapter?.name ?? "The rules"}
      eyebrow={chapter ? "The rules" : "Reference"}
      lead={chapter?.credit}
      system={chapter?.id}
      tools={
        chapter && (
          <Link className="button quiet" href={within.rules()}>
            Contents
          </Link>
        )
      }
    >
      {unknown && <p className="notice caution">There is no rule called “{unknown}”.</p>}
      <input
        type="search"
        aria-label="Search the rules"
        placeholder={chapter ? "Search this chapter" : "Search rules, spells and terms"}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
        onBlur={() => history.replaceState({ ...history.state, search: typed }, "")}
      />
      {query && <Findings among={among} query={query} />}
      {!query && (chapter ? <WholeChapter chapter={chapter} /> : <Contents chapters={chapters} />)}
      {!chapter && games.some((game) => !chapters.some(({ id }) => id === game.id)) && (
        <button type="button" className="button" onClick={addOtherGames}>
          {query ? "Search the other games too" : "Show the other games"}
        </button>
      )}
      {!query && !chapter && <Origins />}
    </Page>
  );
}

/** The chapters with their spells and terms, the campaign's own among them. Those of long texts come once they have. */
function useArticles(chapters: readonly Chapter[]) {
  const ids = chapters.map(({ id }) => id);
  const systems = useSystems(ids.map((system) => ({ system })));
  const campaign = use(CampaignContext)?.campaign;
  const { library, isMissing } = useLibrary(ids);
  const whole = useMemo(
    () =>
      library || isMissing ? withArticles(chapters, systems, library ?? {}, campaign ?? emptyCampaign()) : undefined,
    [chapters, systems, library, isMissing, campaign],
  );
  return { whole, library, isMissing };
}

function WholeChapter({ chapter }: { chapter: Chapter }) {
  const { whole } = useArticles(useMemo(() => [chapter], [chapter]));
  return <ChapterView chapter={whole?.[0] ?? chapter} />;
}

function Findings({ among, query }: { among: readonly Chapter[]; query: string }) {
  const inPlay = use(CampaignContext)?.systemsInPlay;
  const { whole, library = {}, isMissing } = useArticles(among);
  if (!whole) return <p className="muted">Searching…</p>;
  const { named, mentions } = search(whole, query, library, inPlay);
  const found = [...named, ...mentions];
  const count = found
    .flatMap((part) => [part.rules, part.rulings, part.tables, part.errata, part.articles])
    .flat().length;
  const opened = findNamed(
    named.flatMap(({ articles }) => articles),
    query,
  );
  return (
    <>
      {isMissing && <NotLoaded />}
      <p role="status" className="muted">
        {count === 0 ? `Nothing mentions “${query}”.` : `${counted(count, "passage")} found.`}
      </p>
      {found.map((part, index) => (
        <div key={`${query} ${index}`} className="stack" data-system={part.id}>
          {part === mentions[0] && named.length > 0 && <p className="muted">Also mentioned in:</p>}
          <ChapterView chapter={part} named opened={opened} />
        </div>
      ))}
    </>
  );
}

function Contents({ chapters }: { chapters: readonly Chapter[] }) {
  const items = chapters.map(({ id, name, rules, rulings, tables }) => ({
    href: within.rules(id),
    label: name,
    system: id,
    summary: Object.entries({ rule: rules, ruling: rulings, table: tables })
      .flatMap(([kind, { length }]) => (length > 0 ? counted(length, kind) : []))
      .join(" · "),
  }));
  return <Menu items={items} />;
}

function Origins() {
  return (
    <section className="panel">
      <h2 className="rubric">Where each sentence comes from</h2>
      <dl className="origins">
        {Object.entries(ORIGINS).map(([origin, meaning]) => (
          <div key={origin}>
            <dt>
              <span className="tag" data-origin={origin}>
                {origin}
              </span>
            </dt>
            <dd>{meaning}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
