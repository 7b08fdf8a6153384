import "./shelf.css";
import { useLiveQuery } from "dexie-react-hooks";
import { UpdateNotice } from "../pwa/update-notice.tsx";
import { readShelf } from "../storage/shelf.ts";
import { Beginnings } from "./beginnings.tsx";
import { Bin } from "./bin.tsx";
import { Book } from "./book.tsx";
import { Safekeeping } from "./safekeeping.tsx";
import { Games, TitlePage } from "./title-page.tsx";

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
        {!isBare && (
          <section className="stack">
            <h2 className="rubric">Your campaigns</h2>
            <ul className="stack">
              {shelved.map((book) => (
                <Book key={book.row.id} {...book} />
              ))}
            </ul>
          </section>
        )}
        <Beginnings isFirst={isBare} />
        {isBare ? <Games /> : <Safekeeping />}
        {binned.length > 0 && <Bin binned={binned} />}
      </div>
    </main>
  );
}
