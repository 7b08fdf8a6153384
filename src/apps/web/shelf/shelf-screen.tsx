import "./shelf.css";
import { useLiveQuery } from "dexie-react-hooks";
import { BookPlus, Compass, Dices, Upload } from "lucide-react";
import { useState } from "react";
import { Link, useLocation } from "wouter";
import { games } from "../../../systems/games.ts";
import { paths, within } from "../paths.ts";
import { askToPersist, hasOwnStorage, UpdateNotice } from "../pwa.tsx";
import { lazily, onDemand } from "../shell/lazy.ts";
import { FileButton } from "../storage/files.tsx";
import { readShelf } from "../storage/shelf.ts";
import { useTask } from "../storage/use-task.tsx";
import { FromDisk } from "./from-disk.tsx";
import { NameDialog } from "./name-dialog.tsx";

// A game's colour shows before its rules are fetched.
import.meta.glob("../../../systems/*/screens/accent.css", { eager: true });

// A first visit has nothing on the shelf.
const Books = lazily(async () => (await import("./books.tsx")).Books);
const Safekeeping = lazily(async () => (await import("./safekeeping.tsx")).Safekeeping);
const Everything = lazily(async () => (await import("./safekeeping.tsx")).Everything);
const Bin = lazily(async () => (await import("./books.tsx")).Bin);

const beginning = onDemand(() => import("./beginning.ts"));

/** The first screen: the campaigns on this device, and the ways to begin one. */
export function ShelfScreen() {
  const all = useLiveQuery(readShelf);
  if (!all) return null;
  const shelved = all.filter(({ row }) => !row.binnedAt);
  const binned = all.filter(({ row }) => row.binnedAt);
  const isBare = shelved.length === 0;
  return (
    <main className="shelf" data-bare={isBare || undefined}>
      <TitlePage />
      <div className="shelf-contents">
        <UpdateNotice />
        {isBare ? <FromDisk isBare /> : <Books shelved={shelved} />}
        <Beginnings isFirst={isBare} />
        {isBare ? (
          <Games />
        ) : (
          <Safekeeping>
            <Everything shelved={shelved} />
          </Safekeeping>
        )}
        {binned.length > 0 && <Bin binned={binned} />}
      </div>
    </main>
  );
}

function TitlePage() {
  return (
    <div className="title-page">
      <title>Spellwright</title>
      <img src="./icon.svg" alt="" />
      <h1>Spellwright</h1>
      <p>What you can cast, what it costs, and the odds before you roll.</p>
    </div>
  );
}

function Games() {
  return (
    <section className="stack">
      <h2 className="rubric">Read the rules of</h2>
      <ul className="games">
        {games.map(({ id, name }) => (
          <li key={id} data-system={id}>
            <Link href={paths.rules(id)}>{name}</Link>
          </li>
        ))}
      </ul>
      <p className="facts">No account and no tracking. Your campaigns stay on this device.</p>
    </section>
  );
}

/** The three ways to a new campaign. None of them touches one that is here. */
function Beginnings({ isFirst }: { isFirst: boolean }) {
  const [, navigate] = useLocation();
  const [naming, setNaming] = useState(false);
  const { run, busy, failure } = useTask();

  function open(address: string) {
    askToPersist();
    navigate(address);
  }

  async function bringIn(file: File) {
    const { importBackup } = await import("../storage/carrying.ts");
    const id = await importBackup(file);
    if (id) open(paths.campaign(id) + within.party);
    else askToPersist();
  }

  return (
    <section className="beginnings" aria-label="Begin" aria-busy={busy}>
      {isFirst && hasOwnStorage && (
        <FileButton onFile={(file) => run(() => bringIn(file))}>
          <Compass />
          <b>Bring everything from the browser</b>
          <small>This app starts empty. In the browser, tap Export everything, then choose that file here</small>
        </FileButton>
      )}
      <button
        type="button"
        className={isFirst ? "button primary" : "button"}
        onClick={() => run(async () => open(await (await beginning()).beginExample()))}
      >
        <Dices />
        <b>Play the example</b>
        <small>A ready-made caster from each game</small>
      </button>
      <button type="button" className="button" onClick={() => setNaming(true)}>
        <BookPlus />
        <b>Start a campaign</b>
        <small>Make a caster, or copy one from paper</small>
      </button>
      <FileButton onFile={(file) => run(() => bringIn(file))}>
        <Upload />
        <b>Import a campaign</b>
        <small>From an exported file. Nothing is overwritten</small>
      </FileButton>
      {failure}
      {naming && (
        <NameDialog
          title="Start a campaign"
          verb="Begin"
          initial="My campaign"
          onName={async (name) => open(await (await beginning()).beginEmpty(name))}
          onClose={() => setNaming(false)}
        />
      )}
    </section>
  );
}
