import { Library, RotateCw } from "lucide-react";
import { useEffect, useEffectEvent, useRef } from "react";
import { Link, useLocation } from "wouter";
import { own } from "../../../base/index.ts";
import { paths, within } from "../paths.ts";
import { isOneFile } from "../pwa.tsx";
import { database } from "../storage/database.ts";
import { readSnapshot } from "../storage/snapshot.ts";
import { useTask } from "../storage/use-task.tsx";
import { Page } from "../ui/page.tsx";
import { joinTable } from "./join.ts";

/** A player begins at their own sheet. */
async function landingIn(id: string): Promise<string> {
  const { row, campaign } = await database.reading(() => readSnapshot(id));
  const caster = row.shared?.seating.seat.casters.find((caster) => own(campaign.actors, caster));
  return paths.campaign(id) + (caster === undefined ? within.party : within.caster(caster));
}

/** Where a join link leads. Its token leaves the address at once, where others could read it. */
export function JoinScreen({ token }: { token?: string }) {
  const [, navigate] = useLocation();
  const { run, busy, failure } = useTask();
  const held = useRef(token);
  const join = () =>
    run(async () => held.current && navigate(await landingIn(await joinTable(held.current)), { replace: true }));
  const arrive = useEffectEvent((given: string) => {
    held.current = given;
    navigate(paths.join(""), { replace: true });
    if (!isOneFile) join();
  });
  useEffect(() => {
    if (token) arrive(token);
  }, [token]);

  if (token || busy) {
    return (
      <main>
        <Page title="Joining the table…" />
      </main>
    );
  }
  return (
    <main>
      <Page title="You have not joined">
        {failure}
        <p>
          {isOneFile
            ? "This file plays on one device alone. To join a table, open the GM’s link as it is."
            : "Scan the GM’s code again, or ask the GM for a new link."}
        </p>
        <div className="cluster">
          {failure && (
            <button type="button" className="button primary" onClick={join}>
              <RotateCw /> Try again
            </button>
          )}
          <Link className="button" href={paths.shelf}>
            <Library /> All campaigns
          </Link>
        </div>
      </Page>
    </main>
  );
}
