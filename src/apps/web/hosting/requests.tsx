import "./hosting.css";
import { Check, X } from "lucide-react";
import { useState } from "react";
import { stringify } from "yaml";
import { capitalised, formatClock, isFields } from "../../../base/index.ts";
import type { Client } from "../../../client/index.ts";
import { BadInput, type Refused } from "../../../engine/index.ts";
import type { Request } from "../../../session/index.ts";
import { useCommandWords } from "../link/command-words.ts";
import { serverOf } from "../link/server.ts";
import { type Shared, useCampaign } from "../play/context.ts";
import { RefusalDialog } from "../play/refusal.tsx";
import { usePreferences } from "../preferences.ts";
import { useTask } from "../storage/use-task.tsx";
import { GivesUp } from "../ui/caveats.tsx";

/** What the players are waiting for, oldest first. */
export function Requests({ shared }: { shared: Shared }) {
  const { seating } = shared;
  const server = serverOf(shared);
  return (
    <ul className="requests" aria-label="Requests" aria-live="polite">
      {seating.requests.map((request) => (
        <RequestLine
          key={request.id}
          {...{ request, server }}
          isRolling={seating.rolls?.some((roll) => roll.request === request.id) ?? false}
        />
      ))}
    </ul>
  );
}

interface LineProps {
  readonly request: Request;
  readonly server: Client;
  /** It waits for a roll, and needs no word from the GM. */
  readonly isRolling: boolean;
}

function RequestLine({ request: { id, from, command, why, clock }, server, isRolling }: LineProps) {
  const now = useCampaign().campaign.table.clock;
  const { dice } = usePreferences();
  const [refused, setRefused] = useState<Pick<Refused, "reasons" | "caveats">>();
  const { run, busy, failure } = useTask();
  const { caster, words, facts, givesUp } = useCommandWords(command);
  const asks = clock === undefined || clock === now ? `${from} asks` : `${from} asked on ${formatClock(clock)}`;

  const grant = (force?: string) =>
    run(async () => {
      setRefused(undefined);
      const answer = await server.grantRequest(id, { force, rolls: dice === "table" ? [] : undefined });
      if (answer.status === "refused") setRefused(answer);
      if (answer.status === "invalid") throw new BadInput(answer.problem.message);
    });

  return (
    <li data-system={caster?.system}>
      <div>
        <p className="eyebrow">{isRolling ? "Waiting for a roll" : asks}</p>
        <p className="request">{words}</p>
        <p className="facts">
          {[
            ...facts.map((fact) => `${capitalised(fact)}.`),
            command.force === undefined ? why : `Against the rules: “${command.force}”`,
          ].join(" ")}
        </p>
        <GivesUp losses={givesUp} />
      </div>
      <button
        type="button"
        className="icon-button"
        aria-label="Decline"
        title="Decline"
        disabled={busy}
        onClick={() => run(() => server.declineRequest(id))}
      >
        <X />
      </button>
      {!isRolling && (
        <button type="button" className="button primary" disabled={busy} onClick={() => grant()}>
          <Check /> Grant
        </button>
      )}
      {/* The words give a sheet or a spell by its name alone. */}
      {Object.values(command).flat().some(isFields) && (
        <details className="fold">
          <summary>In full</summary>
          <pre>{stringify(command)}</pre>
        </details>
      )}
      {failure}
      {refused && (
        <RefusalDialog
          {...refused}
          eyebrow={words}
          system={caster?.system}
          onForce={grant}
          onClose={() => setRefused(undefined)}
        />
      )}
    </li>
  );
}
