/** Creatures, and how saves and attacks are rolled. */
import { findWord, type Path, unknownName } from "../base/index.ts";
import type { Expression } from "../dice/index.ts";
import {
  type Actor,
  type Bodies,
  type EffectSource,
  findNamed,
  modifiersOn,
  type Play,
  type Rule,
} from "../kit/index.ts";
import { entriesOf, type Field, factsIn, valueIn } from "./fields.ts";
import { diceOf, type Formula, holds, readingsOf } from "./formula.ts";
import type { Glossary, Rulebook, Scope } from "./glossary.ts";
import { fieldFormula } from "./numbers.ts";
import { isSingly, rollTally, rollTotal } from "./rolling.ts";
import type { File, WrittenContest } from "./shape.ts";
import { creatureSheet, type Sheets } from "./sheets.ts";
import { situationOf } from "./situation.ts";

/** A target may be a creature or a caster. One who lacks the field has its usual value. */
export function declareTargets(fields: readonly Field[], names: Glossary): void {
  const isFirst = (field: Field) => fields.find(({ key }) => key === field.key) === field;
  for (const field of fields.filter(isFirst)) {
    const plain = fieldFormula(field, ["target"], ({ target }) => target?.sheet);
    const formula: Formula =
      field.kind === "number"
        ? {
            ...plain,
            range: undefined,
            value: (now) => Number(plain.value(now)) + (now.target ? bonus(now.target, field.name) : 0),
          }
        : plain;
    const inFull = `target ${field.name}`;
    names.add([inFull], { inFull, meaning: () => formula });
  }
}

const bonus = (actor: Actor, ...names: string[]) =>
  modifiersOn(actor, ...names).reduce((sum, { value }) => sum + value, 0);

interface Contest {
  readonly name: string;
  readonly label: string;
  readonly roll: Formula;
  readonly needs: Formula;
  readonly rule: Rule;
}

const scope = (isRolled: boolean): Scope => ({
  place: "a save or an attack",
  allows: (use) =>
    typeof use === "object" ? isRolled : !use.startsWith("ask ") && use !== "outcome" && use !== "twilight",
});

export function bodiesOf(
  file: File,
  { creatures, fields }: { creatures: readonly Field[]; fields: readonly Field[] },
  { names, rules, sheets }: { names: Glossary; rules: Rulebook; sheets: Sheets },
): Bodies {
  const contest = (name: string, label: string, written: WrittenContest, path: Path): Contest | undefined =>
    names.mistakes.at(path, () => ({
      name,
      label,
      roll: names.formula(written.roll, ["dice"], scope(false), ["roll"]),
      needs: names.formula(written.needs, ["truth"], scope(true), ["needs"]),
      rule: rules.of(label, written.rule, `${label}: roll ${written.roll}. It succeeds if ${written.needs}.`),
    }));
  const saves = entriesOf(file.saves, ["saves"], names.mistakes).flatMap(
    ({ name, label, written, path }) => contest(name, `${label} save`, written, path) ?? [],
  );
  const attack = file.attack && contest("attack", "Attack", file.attack, ["attack"]);
  const saveOf = (kind: string) => saves.find(({ name }) => findWord([name], kind));
  sheets.starters.forEach(({ effects }, index) => {
    const path = ["spells", "list", index, "effects"];
    const kind = effects?.save?.kind;
    if (kind !== undefined && saves.length > 0 && !saveOf(kind)) {
      names.mistakes.note(
        unknownName(
          "save",
          kind,
          saves.map(({ name }) => name),
        ),
        [...path, "save"],
      );
    }
  });

  function succeeds(
    { label, roll, needs, rule }: Contest,
    roller: Actor,
    target: Actor,
    modifier: number,
    source: EffectSource,
    play: Play,
  ) {
    const caster = { ...source.caster, sheet: sheets.schema.parse(source.caster.sheet) };
    const now = { ...situationOf(caster, play), target, spell: findNamed(sheets.spellsOf(caster), source.name) };
    const plain = diceOf(roll, now);
    const dice: Expression =
      modifier === 0
        ? plain
        : { kind: "operation", operator: "+", left: plain, right: { kind: "number", value: modifier } };
    const call = { caster: roller, label, dice, rule, about: target, against: needs.against?.(now) };
    const readings = readingsOf(needs.uses);
    if (!isSingly(readings))
      return rollTotal(call, readings, play, (tally) => Number(holds(needs, { ...now, thrown: () => tally }))) === 1;
    const tally = rollTally(call, readings, now, play);
    return holds(needs, { ...now, thrown: () => tally });
  }

  return {
    creatures: {
      sheet: creatureSheet(creatures),
      portrait: ({ sheet }) => ({ headline: factsIn(sheet, creatures).join(", ") }),
    },
    values({ sheet, creature }) {
      const numbers: Record<string, number> = {};
      for (const field of creature ? creatures : fields) {
        const value = valueIn(sheet, field);
        if (typeof value === "number") numbers[field.key] = value;
      }
      return numbers;
    },
    canResist: (_, step) => !step.save || saveOf(step.save.kind) !== undefined,
    save(target, { kind, modifier }, source, play) {
      const save = saveOf(kind);
      return (
        save !== undefined && succeeds(save, target, target, modifier + bonus(target, "save", "saves"), source, play)
      );
    },
    attack:
      attack &&
      ((target, { modifier }, source, play) =>
        succeeds(attack, source.caster, target, modifier + bonus(source.caster, "attack"), source, play)),
  };
}
