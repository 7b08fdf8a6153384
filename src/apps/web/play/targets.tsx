/** A field that picks targets: those who are present as chips with their odds, and a box for anyone on paper. */
import { useDeferredValue, useMemo, useState } from "react";
import { findNamed, isList, sameName, without } from "../../../base/index.ts";
import {
  type ActionInfo,
  type Command,
  type Glance,
  PARTY,
  rankedAsTargets,
  tableRules,
} from "../../../engine/index.ts";
import { successText, targetFacts } from "../../../text/index.ts";
import { type Control, Group } from "../form/frame.tsx";
import { TextField } from "../form/scalars.tsx";
import { useCampaign } from "./context.ts";

interface Props extends Control {
  /** The command as the form has it, and this field's key in it. */
  readonly command: Command;
  readonly name: string;
  readonly action: ActionInfo;
  readonly isList: boolean;
}

export function TargetField({ command, name, action, isList: takesMany, ...control }: Props) {
  const { engine, campaign, everyone } = useCampaign();
  const { label, path, value, onChange } = control;
  const bare = useUnchanging(without(command, name), command.do);
  const aim = useMemo(() => engine.aim(campaign, bare), [engine, campaign, bare]);
  const isSingle = !takesMany || aim?.most === 1;

  // What is typed stays in its box, even while it spells the name of someone who is present.
  const all = (isList(value) ? value : [value]).filter((one) => typeof one === "string");
  const [typed, setTyped] = useState(() => all.filter((one) => !findNamed(everyone, one)));
  const picked = all.slice(0, all.length - typed.length);
  function change(nextPicked: readonly string[], nextTyped: string[]) {
    const names = [...nextPicked, ...nextTyped];
    setTyped(nextTyped);
    onChange(takesMany && names.length > 0 ? names : names[0]);
  }
  function toggle(target: string, isOn: boolean) {
    if (isOn && isSingle) change([target], []);
    else change(isOn ? [...picked, target] : picked.filter((other) => !sameName(other, target)), typed);
  }

  const side = findNamed(everyone, command.caster ?? "")?.side ?? PARTY;
  const offered = rankedAsTargets(everyone, command.caster, aim, takesMany);
  // The form is on the screen before any odds are counted.
  const weighed = useDeferredValue<Command | undefined>(bare, undefined);
  return (
    <Group label={label}>
      <div className="targets">
        {offered.map((target) => (
          <label key={target.id} className="chip" data-foe={target.side !== side}>
            <input
              type="checkbox"
              checked={picked.some((one) => sameName(one, target.name))}
              onChange={(event) => toggle(target.name, event.target.checked)}
            />
            <span>
              <b>{target.name}</b>{" "}
              {target.health && target.health !== "unhurt" && (
                <i>{target.condition === "awake" ? target.health : target.condition} </i>
              )}
              {weighed && <Prospect command={weighed} {...{ name, action, target, takesMany }} />}
            </span>
          </label>
        ))}
      </div>
      {(isSingle ? [typed[0]] : [...typed, undefined]).map((text, index) => (
        <div key={index} className="unlabelled">
          <TextField
            optional
            path={path}
            label={index === 0 ? "Someone else" : `Someone else ${index + 1}`}
            usual="Someone else, by name"
            value={text}
            onChange={(next) => {
              const written = typeof next === "string" ? [next] : [];
              change(isSingle ? [] : picked, typed.toSpliced(index, 1, ...written));
            }}
          />
        </div>
      ))}
    </Group>
  );
}

/** The same command for as long as its fields are the same, so that a tap on one chip counts no odds again. */
function useUnchanging(fields: Readonly<Record<string, unknown>>, action: string): Command {
  return useMemo(() => ({ ...fields, do: action }), [JSON.stringify(fields), action]);
}

interface ProspectProps extends Pick<Props, "command" | "name" | "action"> {
  readonly target: Glance;
  readonly takesMany: boolean;
}

/** What the command is likely to do to this target, were it the only one. */
function Prospect({ command, name, action, target, takesMany }: ProspectProps) {
  const { engine, campaign } = useCampaign();
  const facts = useMemo(() => {
    if (campaign.actors[target.id]?.veiled || Object.keys(action.outcomes).length === 0) return [];
    const odds = engine.odds(campaign, { ...command, [name]: takesMany ? [target.name] : target.name });
    if (odds.status === "invalid") return [];
    if (odds.status === "refused") {
      return odds.reasons.some(({ rule }) => rule === tableRules.targets.id) ? ["not a fit target"] : [];
    }
    if (target.condition === "dead") return [];
    const own = odds.targets.filter(({ id }) => id === target.id).flatMap((one) => targetFacts(one, odds.chances));
    const success = successText(odds.chances);
    if (own.length > 0 || success === "") return own;
    // In some games a target's numbers bear on the casting roll itself.
    const usual = engine.odds(campaign, command);
    return usual.status === "accepted" && successText(usual.chances) === success ? [] : [`works ${success}`];
  }, [engine, campaign, command, name, action, target, takesMany]);
  return facts.map((fact) => <small key={fact}>{fact} </small>);
}
