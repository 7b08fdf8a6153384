import { Feather, FileUp, Pencil, Trash2 } from "lucide-react";
import { useState } from "react";
import { Link, Redirect } from "wouter";
import {
  capitalised,
  type Entity,
  type Fields,
  findNamed,
  idOf,
  isFields,
  type Named,
  type Path,
  patchBetween,
  sameName,
} from "../../../base/index.ts";
import { type Catalogue, type Command, catalogueKey, cataloguesOf, listOf, nounsOf } from "../../../engine/index.ts";
import { FormContext } from "../form/frame.tsx";
import { within } from "../paths.ts";
import { systemById } from "../play/actions.ts";
import { useCampaign } from "../play/context.ts";
import { useEditing } from "../systems.ts";
import { Page } from "../ui/page.tsx";
import { type Kind, type Offer, useRules } from "./editing.ts";
import { EntryDialog } from "./entry-dialog.tsx";
import { Described, nameOf, offersOf, Searchable } from "./picker.tsx";
import { inSheet } from "./workbench.tsx";

/** The spells that a game's casters can learn by name, its other catalogues, and the place to write more. */
export function SpellbookScreen({ system: id = "" }: { system?: string }) {
  const { engine, systemsInPlay } = useCampaign();
  const games = engine.systems.filter(
    (game) => game.catalogue && (game.id === id || systemsInPlay.length === 0 || systemsInPlay.includes(game.id)),
  );
  const system = systemById(engine, id);
  const [list, setList] = useState("");
  if (!system?.catalogue) return <Redirect to={games[0] ? within.spells(games[0].id) : within.party} replace />;
  const all = cataloguesOf(system);
  const shown = all.find((one) => listOf(one) === list) ?? system.catalogue;
  const lead = shown.list
    ? "Any caster of this game can have these, and players can read them."
    : "Any caster of this game can learn these by name.";
  return (
    <Page title="Spellbook" eyebrow={system.name} lead={lead} system={id}>
      {games.length > 1 && (
        <nav className="filters" aria-label="Games">
          {games.map((game) => (
            <Link
              key={game.id}
              className="chip"
              href={within.spells(game.id)}
              aria-current={game === system || undefined}
            >
              {game.name}
            </Link>
          ))}
        </nav>
      )}
      {all.length > 1 && (
        <nav className="filters" aria-label="What to show">
          {all.map((one) => (
            <button
              key={listOf(one)}
              type="button"
              className="chip"
              aria-current={one === shown || undefined}
              onClick={() => setList(listOf(one))}
            >
              {capitalised(nounsOf(one)[1])}
            </button>
          ))}
        </nav>
      )}
      <Entries key={catalogueKey(shown)} catalogue={shown} />
    </Page>
  );
}

const NOT_SAVED = { path: [], message: "It has not been saved" };

const SPELLS_TO_COME = "Spells can be saved once the campaign’s own have arrived.";

const aboutShipped = (noun: string) =>
  `This ${noun} comes with the game. Under this name your version takes its place, and under another it stands beside it.`;

const aboutOwn = ({ list, reachesSheets }: Catalogue, noun: string) =>
  reachesSheets
    ? `Casters who have this ${noun} change with it. They keep it if you delete it here.`
    : `Casters who ${list ? "have" : "know"} this ${noun} keep it as it is on their sheets, even if you rename or delete it here.`;

/** For each caster whose game has an action that copies from this catalogue, the way to its form. */
function GiveTo({ catalogue, entry, onGive }: { catalogue: Catalogue; entry: Entity; onGive(): void }) {
  const { id, name, ...fields } = entry;
  const { engine, everyone, compose } = useCampaign();
  const actions = Object.entries(systemById(engine, catalogue.system)?.actions ?? {});
  const [action, { copies } = { copies: undefined }] = actions.find(([, one]) => one.copies?.from === catalogue) ?? [];
  if (!action || !copies) return null;
  return (
    <div className="cluster">
      {everyone
        .filter(({ system, creature }) => system === catalogue.system && !creature)
        .map((caster) => (
          <button
            key={caster.id}
            type="button"
            className="button"
            onClick={() => {
              onGive();
              compose({ ...fields, do: action, caster: caster.name, [copies.field]: name });
            }}
          >
            Give to {caster.name}
          </button>
        ))}
    </div>
  );
}

function Entries({ catalogue }: { catalogue: Catalogue }) {
  const {
    row: { shared },
    send,
  } = useCampaign();
  const table = useRules();
  const [writing, setWriting] = useState<{ readonly opened?: Entity & Fields }>();
  const { system, list } = catalogue;
  const [noun, nouns] = nounsOf(catalogue);
  const { spell: spellKind, lists, choices } = useEditing(system);
  const kind: Kind = list ? (lists[list] ?? { noun, summary: () => ({ facts: [] }) }) : spellKind;
  const spells = table.spells(catalogue);
  // A spell that has not arrived would be replaced by its namesake without a word.
  const isWaiting = !list && shared?.isPartial;
  const isShipped = (spell: Named) => catalogue.spells.includes(spell);
  const { opened } = writing ?? {};
  const isOwn = opened && !isShipped(opened);
  const held = isOwn ? spells.find((spell) => !isShipped(spell) && idOf(spell) === idOf(opened)) : undefined;

  async function sendSpell(command: Command, path: Path) {
    const decision = await send({ ...command, system, ...(list && { list }) }, { inForm: true });
    if (!decision || decision.status === "refused") return NOT_SAVED;
    return decision.status === "invalid" ? inSheet(decision.problem, path) : undefined;
  }

  async function save(spell: unknown) {
    if (isWaiting) return { path: [], message: SPELLS_TO_COME };
    const namesake = findNamed(spells, nameOf(spell));
    const keepsItsName = opened && sameName(opened.name, nameOf(spell));
    if (namesake && namesake !== held && !(keepsItsName && (held || isShipped(namesake)))) {
      return { path: ["name"], message: `The spellbook already has ${namesake.name}` };
    }
    if (!opened || !held || !isFields(spell)) return sendSpell({ do: "add-spells", spells: [spell] }, ["spells", 0]);
    return sendSpell({ do: "edit-spell", spell: held.name, changes: patchBetween(opened, spell) }, ["changes"]);
  }

  const row = ({ entry, ...offer }: Offer) => {
    const spell = spells.find((one) => one === entry);
    return (
      <div className="spread">
        <Described {...offer} />
        <button
          type="button"
          className="icon-button"
          aria-label={`Edit ${offer.name}`}
          onClick={() => isFields(spell) && setWriting({ opened: spell })}
        >
          <Pencil />
        </button>
      </div>
    );
  };

  async function remove({ name }: Named) {
    if (await send({ do: "remove-spell", system, ...(list && { list }), spell: name })) setWriting(undefined);
  }

  return (
    <div className="stack">
      {isWaiting && <p className="notice caution">{SPELLS_TO_COME}</p>}
      <button type="button" className="button primary" onClick={() => setWriting({})}>
        <Feather /> New {noun}
      </button>
      {!list && (
        <Link className="button" href={within.import(system)}>
          <FileUp /> Import a list
        </Link>
      )}
      {spells.length === 0 && list ? (
        <p className="muted">This campaign has no {nouns} of its own yet.</p>
      ) : (
        <Searchable label={nouns} offers={offersOf(spells, (spell) => kind.summary(spell, table))} row={row} />
      )}
      {writing && (
        <FormContext value={{ choices: choices?.(table) }}>
          <EntryDialog
            {...{ system, kind }}
            initial={opened}
            schema={catalogue.spell}
            verb={isOwn && !held ? "Put it back in the spellbook" : "Save to the spellbook"}
            onDone={save}
            onClose={() => setWriting(undefined)}
          >
            {opened && !isOwn && <p className="facts">{aboutShipped(noun)}</p>}
            {held && <GiveTo catalogue={catalogue} entry={held} onGive={() => setWriting(undefined)} />}
            {isOwn && !held && <p className="notice caution">{opened.name} has been deleted since you opened it.</p>}
            {held && (
              <div className="spread">
                <p className="facts">{aboutOwn(catalogue, noun)}</p>
                <button type="button" className="button" onClick={() => remove(held)}>
                  <Trash2 /> Delete
                </button>
              </div>
            )}
          </EntryDialog>
        </FormContext>
      )}
    </div>
  );
}
