import {
  Composer,
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  type Tags,
  type YAMLError,
  type Document as Yaml,
} from "yaml";
import { BadInput, foldWord, isList, limits, type Path } from "../base/index.ts";
import { fileLimits, TOO_DEEP } from "./limits.ts";
import { FENCED, faultIn, lineAt, locating, problemIn, type Source } from "./source.ts";
import { TOO_MANY_ALIASES, yamlTokens } from "./yaml-tokens.ts";

/** What a file holds, and the way back from a field to its line. */
export interface Document {
  readonly value: unknown;
  /** Runs `read`. Bad input from it, whose path starts at `value`, comes out naming the file and the line. */
  locate<Result>(read: () => Result): Result;
}

/** `007` may be a name and `00` is a percentile roll. Where a number is wanted, such text is read as one. */
const leadingZeros: Tags = [
  { tag: "tag:yaml.org,2002:str", default: true, test: /^0\d+$/, resolve: (digits: string) => digits },
];

const TABS = "indent with spaces, as YAML does not allow tabs";

const COMMENT = "a comment begins with #";

const NO_BREAK = "this holds a no-break space, which YAML does not take for a space; type it again";

const WORDING = new Map([
  ["DUPLICATE_KEY", "a field is given twice"],
  ["NON_STRING_KEY", "expected a plain word as a field's name"],
  ["TAB_AS_INDENT", TABS],
]);

/** Why a line may not parse, where the parser's own words would not say. */
const LIKELY_CAUSES = [
  [/^`/, FENCED],
  [/^ *\t/, TABS],
  [/^\s*\/[/*]/, COMMENT],
  [/\u00a0/, NO_BREAK],
] as const;

/**
 * Reads YAML, and so JSON too.
 * @param mostItems how long a file that is one list may be. The default suits sheets, or the rows of a table.
 */
export function readDocument(source: Source, mostItems: number = limits.tableRows): Document {
  const { name, text } = source;
  // YAML would read such a comment and the line below it as one name.
  if (/^\/[/*]/.test(text)) throw problemIn(name, 1, { message: COMMENT });
  const composer = new Composer({
    schema: "core",
    customTags: (tags) => [...leadingZeros, ...tags],
    merge: true,
    resolveKnownTags: false,
    stringKeys: true,
  });
  const all = [...composer.compose(yamlTokens(source, mostItems), true, text.length)];
  const [error] = all.flatMap(({ errors }) => errors);
  if (error) throw syntaxError(source, error);
  const [yaml, second] = all.filter(({ contents }) => contents && !(isScalar(contents) && contents.value === null));
  if (!yaml) throw faultIn(name, "the file is empty");
  if (second) {
    const message = "a second document begins here; make them one, with a list for several casters";
    throw problemIn(name, lineAt(text, second.range[0]), { message });
  }
  const locate = <Result>(read: () => Result) =>
    locating((problem) => {
      const offset = offsetOf(yaml, problem.path);
      // Such a space after a field's colon may parse, as one piece of text.
      const joined = problem.message.includes(":\u00a0") ? text.indexOf(":\u00a0", offset) : -1;
      return problemIn(name, lineAt(text, Math.max(offset, joined)), joined < 0 ? problem : { message: NO_BREAK });
    }, read);
  return {
    value: locating(
      (problem) => problemIn(name, undefined, problem),
      () => expanded(yaml),
    ),
    locate,
  };
}

function syntaxError({ name, text }: Source, { code, message, pos: [start, end] }: YAMLError): BadInput {
  const lineStart = text.slice(0, start).lastIndexOf("\n") + 1;
  // JSON may be indented with tabs.
  const causes = LIKELY_CAUSES.filter(([, cause]) => cause !== TABS || !/^\s*[[{]/.test(text));
  const likely = causes.find(([mark]) => mark.test(text.slice(lineStart, end + 1)))?.[1];
  const why = WORDING.get(code) ?? likely ?? `this is not YAML or JSON (${message.slice(0, 120)})`;
  return problemIn(name, lineAt(text, start), { message: why });
}

function expanded(yaml: Yaml): unknown {
  const value = resolved(yaml);
  let left: number = fileLimits.values;
  const visit = (part: unknown, depth: number): void => {
    if (--left < 0) throw new BadInput(`holds more than ${fileLimits.values} values`);
    if (typeof part !== "object" || part === null) return;
    if (depth > fileLimits.depth) throw new BadInput(TOO_DEEP);
    for (const inner of Object.values(part)) visit(inner, depth + 1);
  };
  visit(value, 1);
  return value;
}

/** The library throws plain errors for an alias or a merge that it cannot follow. */
function resolved(yaml: Yaml): unknown {
  try {
    return yaml.toJS({ maxAliasCount: fileLimits.aliases + 1 });
  } catch (error) {
    if (!(error instanceof Error)) throw error;
    if (error instanceof RangeError) throw new BadInput(TOO_DEEP);
    throw new BadInput(error.message.startsWith("Excessive alias") ? TOO_MANY_ALIASES : error.message);
  }
}

/** Where a field stands, however its name is spelt. A missing one is placed at whatever should hold it. */
function offsetOf(yaml: Yaml, path: Path): number {
  let node: unknown = yaml.contents;
  let offset = yaml.contents?.range?.[0] ?? 0;
  for (const step of path) {
    if (isAlias(node)) node = node.resolve(yaml);
    // One item may be written in place of a list of one.
    if (step === 0 && !isSeq(node)) continue;
    const pairs = isMap(node) ? node.items : [];
    const pair =
      pairs.find(({ key }) => String(key) === step) ??
      pairs.find(({ key }) => foldWord(String(key)) === foldWord(String(step)));
    node = pair ? pair.value : isSeq(node) && node.items[Number(step)];
    const start = pair ? pair.key : node;
    if (!isNode(start)) break;
    offset = start.range?.[0] ?? offset;
  }
  return offset;
}

/** A value and where it stands in its document. */
export interface Item {
  readonly value: unknown;
  readonly path: Path;
}

/** The items of a list, less the empty ones. Anything else is a list of one. */
export function itemsOf(list: unknown, path: Path): Item[] {
  const items = isList(list)
    ? list.map((value, index) => ({ value, path: [...path, index] }))
    : [{ value: list, path }];
  return items.filter(({ value }) => value !== null && value !== undefined);
}
