import "./dice.css";
import { Dices } from "lucide-react";
import { useId, useState } from "react";
import { BadInput, caught } from "../../../base/index.ts";
import { DiceError, formatDice, parseDice, rollOpenly } from "../../../dice/index.ts";
import type { Entry } from "../../../engine/index.ts";
import { CopyEntry } from "../copy/table-copies.tsx";
import { fairDie } from "../dice.ts";
import { useOwnFirst, useSeat } from "../hosting/seat.ts";
import { Pending } from "../jobs/pending.tsx";
import { useJob } from "../jobs/use-job.ts";
import { useCampaign } from "../play/context.ts";
import { failureText } from "../storage/use-task.tsx";
import { Page } from "../ui/page.tsx";
import { DiceOdds } from "./dice-odds.tsx";

const COMMON = ["d6", "2d6", "3d6", "d8", "d10", "d20", "d%"];

type Rolled = ReturnType<typeof rollOpenly> & { readonly dice: string; readonly entry: Entry };

const REMEMBERED = 8;

export function DiceScreen() {
  const { send } = useCampaign();
  const { hasAudience, isGm, actsFor } = useSeat();
  const own = useOwnFirst().filter(({ id }) => actsFor(id));
  const [isSecret, setSecret] = useState(false);
  const [typed, setTyped] = useState("3d6");
  const [rolls, setRolls] = useState<readonly Rolled[]>([]);
  const id = useId();
  const { output: odds, error, isPending } = useJob("countOdds", typed);
  const [last, ...earlier] = rolls;

  async function roll(notation: string) {
    setTyped(notation);
    const expression = caught(DiceError, () => parseDice(notation));
    if (expression instanceof DiceError) return;
    // The dice fall here, where each face can be shown, and the log takes their total.
    const rolled = { ...rollOpenly(expression, fairDie), dice: formatDice(expression) };
    const { dice, total } = rolled;
    const caster = !isGm && own.length === 1 ? own[0]?.name : undefined;
    const command = { do: "roll", caster, dice, hidden: isSecret || undefined };
    const verdict = await send(command, { thrown: [{ dice, total }], quiet: true });
    if (verdict?.status !== "accepted") return;
    setRolls((before) => [{ ...rolled, entry: verdict.entry }, ...before.slice(0, REMEMBERED)]);
  }

  const isOfLast = !isPending && last && last.dice === caught(DiceError, () => formatDice(parseDice(typed)));
  return (
    <Page title="Dice" eyebrow="Each roll goes into the log" tools={last && <CopyEntry entry={last.entry} />}>
      <div role="status" aria-label="Roll" className="card dice-tray">
        {last ? <Thrown {...last} /> : <p className="muted">Tap some dice, or write your own.</p>}
      </div>
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          roll(typed);
        }}
      >
        <div className="dice-common">
          {COMMON.map((dice) => (
            <button key={dice} type="button" className="button" onClick={() => roll(dice)}>
              {dice}
            </button>
          ))}
        </div>
        <div className="spread">
          <input
            aria-label="Dice to roll"
            aria-describedby={id}
            autoComplete="off"
            autoCapitalize="off"
            spellCheck={false}
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
          />
          <button type="submit" className="button primary dice-roll">
            <Dices /> Roll
          </button>
        </div>
        <p id={id} className="facts">
          Such as 2d6 + 1, 4d6kh3 (keep the highest three) or max(1, d4 - 1).
        </p>
        {hasAudience && (
          <label className="tick">
            <input type="checkbox" checked={isSecret} onChange={({ target }) => setSecret(target.checked)} />
            Roll in secret
          </label>
        )}
      </form>
      {earlier.length > 0 && (
        <p className="facts">Before that: {earlier.map(({ dice, total }) => `${total} on ${dice}`).join(" · ")}</p>
      )}
      <Pending isPending={isPending}>
        {error !== undefined && (
          <p role="alert" className="notice caution">
            {error instanceof BadInput ? error.message : failureText(error)}
          </p>
        )}
        {odds && <DiceOdds odds={odds} rolled={isOfLast ? last.total : undefined} />}
      </Pending>
    </Page>
  );
}

/** More dice than this are not worth drawing one by one. */
const MOST_FACES = 40;

function Thrown({ dice, total, throws }: Rolled) {
  const faces = throws.flatMap(({ kept, dropped }) => [
    ...kept.map((face) => ({ face, Face: "span" as const })),
    ...dropped.map((face) => ({ face, Face: "del" as const })),
  ]);
  return (
    <>
      <p>
        <b className="dice-total">{total}</b> on {dice}
      </p>
      {faces.length <= MOST_FACES && (
        <p className="dice-faces">
          {faces.map(({ face, Face }, index) => (
            <Face key={index}>{face} </Face>
          ))}
        </p>
      )}
    </>
  );
}
