import { useLiveQuery } from "dexie-react-hooks";
import { KeyRound } from "lucide-react";
import { type ReactNode, useId, useState } from "react";
import { ClientError } from "../../../client/index.ts";
import { serverAs } from "../link/server.ts";
import { isOneFile } from "../pwa.tsx";
import { database } from "../storage/database.ts";
import { Failure, useTask } from "../storage/use-task.tsx";
import { type Hosted, hasServer, useFetched } from "./server.ts";

interface Admission {
  readonly key: string;
  readonly campaigns: readonly Hosted[];
}

async function admission(key: string | undefined): Promise<Admission | "no server" | "no key" | undefined> {
  if (key === undefined) return undefined;
  if (isOneFile || !(await hasServer())) return "no server";
  return key ? { key, ...(await serverAs(key).listCampaigns()) } : "no key";
}

/** Shows its children once the server has taken this browser's key, and until then what is missing. */
export function KeyGate({ children }: { children(admission: Admission): ReactNode }) {
  const { value, error } = useFetched(admission, useLiveQuery(keptKey));
  const isStale = error instanceof ClientError && ["unauthorized", "forbidden"].includes(error.code);
  if (isStale || value === "no key") return <KeyForm isStale={isStale} />;
  if (error) return <Failure error={error} />;
  if (value === "no server") return <NoServer />;
  return value ? children(value) : <p className="muted">Looking for the server…</p>;
}

function KeyForm({ isStale }: { isStale: boolean }) {
  const [typed, setTyped] = useState("");
  const { run, failure } = useTask();
  const id = useId();
  async function tryKey(key: string) {
    await serverAs(key).listCampaigns();
    await keepKey(key);
  }
  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        run(() => tryKey(keyIn(typed)));
      }}
    >
      {isStale && <p className="notice caution">The server did not take the key that this browser has.</p>}
      <div className="field">
        <label htmlFor={id}>The server’s key</label>
        <input
          id={id}
          required
          pattern="\s*[!-~]+\s*"
          title="The key or its link, with no spaces in it"
          autoComplete="off"
          autoCapitalize="none"
          spellCheck={false}
          aria-describedby={`${id}-hint`}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
        <small id={`${id}-hint`}>
          Double-click the download again, and this browser gets it. Or paste the key that{" "}
          <code>spellwright serve</code> prints, or the link that ends with it.
        </small>
      </div>
      {failure}
      <button type="submit" className="button primary">
        <KeyRound /> Use this key
      </button>
    </form>
  );
}

const NoServer = () => (
  <section className="panel">
    <h2 className="rubric">No server answers here</h2>
    <p>
      Without one, Spellwright plays on this device alone. Sharing needs its server, on a computer that the players’
      phones can reach.
    </p>
    <ol className="instructions">
      <li>Export the campaign from this browser, under More.</li>
      <li>
        On that computer, start Spellwright’s download, or run <code>spellwright serve --open</code>.
      </li>
      <li>On the page that opens, import the campaign under All campaigns, and share it.</li>
    </ol>
    {!isOneFile && <p className="facts">If this address is that server’s, start it again and reload this page.</p>}
  </section>
);

const NAME = "serverKey";

/** The key in what was typed or pasted, which may be the whole link that ends with it. */
const keyIn = (typed: string): string => typed.trim().replace(/^.*#\/host\//, "");

export const keepKey = (key: string) => database.preferences.put({ key: NAME, value: key });

/** The server's key as this browser was last given it, or else empty. */
export const keptKey = async (): Promise<string> => String((await database.preferences.get(NAME))?.value ?? "");
