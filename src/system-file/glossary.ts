/** The names that formulas may use, and the rules that the file's parts cite. */

import { BadInput, either, foldWord, type Path, quoted, unknownName } from "../base/index.ts";
import { DiceError } from "../dice/index.ts";
import { type Rule, rule } from "../kit/index.ts";
import { type Declared, slugOf } from "./fields.ts";
import { compile, type Formula, type Kind, type Names, ofKind, type Use } from "./formula.ts";
import { systemLimits } from "./limits.ts";
import { type Mistakes, sound } from "./mistakes.ts";
import { folded, isKeyword } from "./parsing.ts";
import type { Written } from "./shape.ts";

/** One formula, or one for each level. */
export type Meaning = Formula | Levels;

interface Levels {
  readonly levels: number;
  at(level: Formula): Formula;
}

interface Entry {
  /** A way to write it that nothing else has. */
  readonly inFull: string;
  meaning(): Meaning;
}

/** What the formulas in one place may rest on. */
export interface Scope {
  /** Completes "… cannot be used in …". */
  readonly place: string;
  allows(use: Use): boolean;
}

export const ANYWHERE: Scope = { place: "", allows: () => true };

export const SHEET_ALONE: Scope = {
  place: "a pool, which follows from the sheet alone",
  allows: (use) => typeof use === "string" && use.startsWith("pool "),
};

function describeUse(use: Use): string {
  if (typeof use === "object") return "the roll";
  if (use.startsWith("ask ")) return `the choice "${use.slice(4)}"`;
  if (use.startsWith("pool ")) return `the pool "${use.slice(5)}"`;
  return (
    { spell: "a spell's field", outcome: "the outcome", target: "the target", health: "hit points" }[String(use)] ??
    "the time"
  );
}

export function checkScope(uses: readonly Use[], { place, allows }: Scope): void {
  const stray = uses.find((use) => !allows(use));
  if (stray) throw new BadInput(`this rests on ${describeUse(stray)}, which cannot be used in ${place}`);
}

export class Glossary implements Names {
  readonly mistakes: Mistakes;
  readonly #entries = new Map<string, { spelling: string; entries: Entry[]; builtIn?: boolean }>();
  readonly #words = new Map<string, string>();
  readonly #former = new Map<string, string>();
  readonly #open: string[] = [];

  constructor(mistakes: Mistakes) {
    this.mistakes = mistakes;
  }

  /** A built-in name. The file may declare the same one, and then has its own. */
  builtIn(spelling: string, meaning: Formula | (() => Meaning)): void {
    const entries = [{ inFull: spelling, meaning: typeof meaning === "function" ? meaning : () => meaning }];
    if (!this.#entries.has(folded(spelling))) this.#entries.set(folded(spelling), { spelling, entries, builtIn: true });
  }

  add(spellings: readonly string[], entry: Entry): void {
    for (const spelling of spellings) {
      const known = this.#entries.get(folded(spelling));
      if (!known || known.builtIn) this.#entries.set(folded(spelling), { spelling, entries: [entry] });
      else if (!known.entries.includes(entry)) known.entries.push(entry);
    }
  }

  /** @param prefix tells it from a namesake: "spell" gives "spell level". */
  declare(declared: Declared & { formerly?: readonly string[] }, prefix: string, meaning: () => Meaning): void {
    const { name, label, path, formerly = [] } = declared;
    for (const former of formerly) this.#former.set(folded(former), name);
    if (isKeyword(name)) this.mistakes.note(`formulas use the word ${quoted(name)}; choose another name`, path);
    const inFull = `${prefix} ${name}`;
    this.add([name, ...(isKeyword(label) ? [] : [label]), inFull], { inFull, meaning });
  }

  /** Words that a choice can be. */
  addWords(words: readonly string[]): void {
    for (const word of words) this.#words.set(folded(word), word);
  }

  has(name: string): boolean {
    return this.#entries.has(name) || this.#words.has(name);
  }

  renamed(name: string): string | undefined {
    return this.#former.get(folded(name));
  }

  spellings(): string[] {
    return [...Array.from(this.#entries.values(), ({ spelling }) => spelling), ...this.#words.values()];
  }

  /** Each name that stands for one plain number. */
  numbers(): { spelling: string; formula: Formula }[] {
    return [...this.#entries.values()].flatMap(({ spelling, entries: [entry, namesake] }) => {
      const formula = namesake ? undefined : this.mistakes.at([], () => entry?.meaning());
      return formula && "kind" in formula && formula.kind === "number" ? { spelling, formula } : [];
    });
  }

  /** What a name alone stands for, if it is one. */
  find(name: string): Meaning | undefined {
    const { entries = [] } = this.#entries.get(folded(name)) ?? {};
    const ways = entries.map(({ inFull }) => quoted(inFull));
    if (entries.length > 1) throw new BadInput(`${quoted(name)} could mean more than one thing; write ${either(ways)}`);
    return entries[0]?.meaning();
  }

  meaning(name: string, level?: Formula): Formula {
    const meaning = this.find(name);
    if (!meaning) throw new BadInput(`${quoted(name)} is a choice, so say of what, as in "school is ${name}"`);
    if ("levels" in meaning) {
      if (level) return meaning.at(level);
      throw new BadInput(`${quoted(name)} has levels, so say which, as in ${name}(1)`);
    }
    if (level) throw new BadInput(`${quoted(name)} has no levels; to multiply, put * before the bracket`);
    return meaning;
  }

  /** Reads a definition when it is first wanted, so that the file's order does not matter. */
  once<Part>({ name, path }: Pick<Declared, "name" | "path">, read: () => Part): () => Part {
    let state: "new" | "open" | "done" = "new";
    let part: Part | undefined;
    return () => {
      if (state === "open") {
        const circle = [...this.#open.slice(this.#open.lastIndexOf(name)), name].join(" → ");
        throw new BadInput(`${quoted(name)} refers to itself (${circle}), so it would never end; take one link out`);
      }
      if (state === "new") {
        if (this.#open.length >= systemLimits.depth) {
          throw new BadInput(`this leads through more than ${systemLimits.depth} other names or tables`);
        }
        state = "open";
        this.#open.push(name);
        part = this.mistakes.at(path, read);
        this.#open.pop();
        state = "done";
      }
      return sound(part);
    };
  }

  /** @throws {BadInput} at `path`. */
  formula(written: Written, kinds: readonly Kind[], scope: Scope, path: Path = []): Formula {
    const text = String(written);
    try {
      const formula = ofKind(compile(text, this), kinds, text);
      checkScope(formula.uses, scope);
      return formula;
    } catch (error) {
      throw error instanceof BadInput || error instanceof DiceError ? new BadInput(error.message, path) : error;
    }
  }
}

export class Rulebook {
  readonly all: Rule[] = [];
  readonly #id: string;
  readonly #written = new Map<string, { name: string; rule: Rule }>();

  constructor(id: string, rules: readonly (Declared & { written: string })[]) {
    this.#id = id;
    for (const { name, written } of rules) this.#written.set(foldWord(name), { name, rule: this.add(name, written) });
  }

  add(name: string, text: string): Rule {
    let id = `${this.#id}.${slugOf(name)}`;
    for (let copy = 2; this.all.some((other) => other.id === id); copy++) id = `${this.#id}.${slugOf(name)}-${copy}`;
    const made = rule(id, "source", text);
    this.all.push(made);
    return made;
  }

  /** The rule that a part names, if it names one. */
  cited(name: string | undefined): Rule | undefined {
    if (name === undefined) return undefined;
    const found = this.#written.get(foldWord(name));
    if (found) return found.rule;
    const names = [...this.#written.values()].map((one) => one.name);
    throw new BadInput(`${unknownName("rule", name, names)}${names.length > 0 ? "" : "; write it under rules"}`, [
      "rule",
    ]);
  }

  /** A part that cites no rule has the one of its own name, or else one that is made of `text`. */
  of(name: string, cites: string | undefined, text: string): Rule {
    return this.cited(cites) ?? this.#written.get(foldWord(name))?.rule ?? this.add(name, text);
  }
}
