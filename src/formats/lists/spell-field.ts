import * as z from "zod";
import {
  BadInput,
  caught,
  choicesIn,
  describe,
  type Field,
  foldName,
  limits,
  offeredIn,
  own,
  readAs,
  spaced,
} from "../../base/index.ts";
import type { Catalogue, Wording } from "../../engine/index.ts";
import { itemsIn, wordsOf } from "./cells.ts";
import { type Cell, parsedJson } from "./listing.ts";
import { usualWording } from "./wording.ts";

/** What a cell gives its field. With neither a value nor a fault, it only says that there is nothing. */
interface Reading {
  readonly value?: unknown;
  /** The value is only the nearest that the field has. */
  readonly isNear?: boolean;
  readonly fault?: string;
}

/** One field of a game's spells, as a list's column may fill it. */
export interface SpellField extends Wording {
  readonly key: string;
  /** "base points" */
  readonly label: string;
  readonly isRequired: boolean;
  /** What a spell has when nothing is said. */
  readonly usual: unknown;
  /** The words that it takes, if it takes no others. */
  readonly choices: readonly string[];
  read(cell: Cell): Reading;
}

const NOTHING = /^([-–—?]+|n\/?a|none|null|no)$/;
const TICK = /^[xt✓✔☑]$/;

export function spellFields({ spell, dialect }: Catalogue): SpellField[] {
  const wordings = dialect?.fields ?? {};
  return offeredIn(describe(spell)).map(([key, field]) =>
    spellField(key, field, { ...own(usualWording, key), ...own(wordings, key) }),
  );
}

function spellField(key: string, field: Field, wording: Wording): SpellField {
  const choices = choicesIn(field).map(String);
  const whenGiven = z.optional(field.schema);
  const same = wording.same ?? ((text) => (field.kind === "boolean" && TICK.test(text)) || undefined);
  const isList = field.kind === "list";

  function tried(value: unknown): Reading {
    const read = caught(BadInput, () => readAs(whenGiven, value));
    return read instanceof BadInput ? { fault: read.message } : { value: read };
  }

  /** The one choice among other words, as in "Self (20-foot radius)". */
  function choiceIn(text: string): string | undefined {
    const words = text.split(/[^\p{L}-]+/u);
    const [only, another] = choices.filter((choice) => words.includes(choice));
    return another ? undefined : only;
  }

  function read(cell: Cell): Reading {
    if ((isList || field.kind === "object") && typeof cell !== "string") return tried(cell);
    const words = wordsOf(cell);
    if (field.kind === "object" && words.startsWith("{")) return tried(parsedJson(words) ?? words);
    if (isList && NOTHING.test(foldName(words))) return /^no/i.test(words) ? tried([]) : {};
    const written = tried(isList ? itemsIn(words) : words);
    if (!written.fault || isList || words.length > limits.name) return written;
    const text = foldName(words);
    if (NOTHING.test(text)) return {};
    const respelt = same(text);
    const plain = respelt === undefined ? written : tried(respelt);
    if (!plain.fault) return plain;
    const nearest = wording.nearest?.(text) ?? choiceIn(text);
    const near = nearest === undefined || nearest === "" ? plain : tried(nearest);
    if (!near.fault) return { ...near, isNear: true };
    // A level that was understood is at fault for its size, and not for its spelling.
    return typeof (respelt ?? nearest) === "number" ? tried(respelt ?? nearest) : written;
  }

  const label = field.label ?? spaced(key);
  return { ...wording, key, label, isRequired: field.required, usual: field.usual, choices, read };
}
