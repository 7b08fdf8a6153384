import { describe, expect, it } from "vitest";
import * as z from "zod";
import { BadInput } from "../base/errors.ts";
import { readAs } from "../base/reading.ts";
import { decode } from "./decode.ts";
import { readDocument } from "./document.ts";

const read = (text) => readDocument({ name: "f.yaml", text });
const lines = (count, line) => Array.from({ length: count }, (_, index) => line(index)).join("\n");

describe("YAML", () => {
  it.each([
    ["name: 007", { name: "007" }],
    ["name: no", { name: "no" }],
    ["start: 14:00", { start: "14:00" }],
    ["---\na: 1\n---\n", { a: 1 }],
    ['{\n\t"a": [1]\n}', { a: [1] }],
    ["a: &x { b: 1 }\nc: { <<: *x, d: 2 }", { a: { b: 1 }, c: { b: 1, d: 2 } }],
  ])("reads %j as it was meant", (text, value) => expect(read(text).value).toEqual(value));

  it("keeps __proto__ as a field like any other", () => {
    expect(Object.entries(read("__proto__: { admin: true }").value)).toEqual([["__proto__", { admin: true }]]);
  });

  it.each([
    ["", "f.yaml: the file is empty"],
    ["a: 1\na: 2", "f.yaml, line 2: a field is given twice"],
    ["a:\n\tb: 1", "f.yaml, line 2: indent with spaces"],
    ["- a: 1\n\tb: 2", "f.yaml, line 2: indent with spaces"],
    ["a:\n\t- { b: 1 }", "f.yaml, line 2: indent with spaces"],
    ['{\n\t"a": [1 }', "f.yaml, line 2: this is not YAML or JSON"],
    ['// Ours\n{"a":1}', "f.yaml, line 1: a comment begins with #"],
    ['// Ours\n{\n  "a": 1\n}', "f.yaml, line 1: a comment begins with #"],
    ["a: 1\nb: [1, 2", "f.yaml, line 2: this is not YAML or JSON"],
    ["a: 1\n---\nb: 2", "f.yaml, line 2: a second document begins here"],
    ["```yaml\na: 1\n```", "f.yaml, line 1: take out the ```"],
    ["a:\u00a01\nb: 2", "f.yaml, line 1: this holds a no-break space"],
    ["a: *nowhere", "nowhere"],
  ])("refuses %j, saying where", (text, message) => expect(() => read(text)).toThrow(message));

  it.each([
    [["Casters", 1, "classLevel"], 5],
    [["casters", 1, "missing"], 4],
  ])("finds the line of %j", (path, line) => {
    const { locate } = read("name: x\ncasters:\n  - name: A\n  - name: B\n    Class Level: 0");
    const fail = () => {
      throw new BadInput("wrong", path);
    };
    expect(() => locate(fail)).toThrow(`f.yaml, line ${line}, `);
  });

  it("names a no-break space that has joined a field to its value", () => {
    const { value, locate } = read("rulings:\n  dice:\u00a0two");
    const schema = z.object({ rulings: z.record(z.string(), z.string()) });
    expect(() => locate(() => readAs(schema, value))).toThrow("f.yaml, line 2: this holds a no-break space");
  });
});

describe("a file past a limit is refused", () => {
  const laughs = `a0: &a0 [x]\n${lines(9, (n) => `a${n + 1}: &a${n + 1} [${Array(9).fill(`*a${n}`)}]`)}`;

  it.each([
    ["nesting", "[".repeat(100_000), "nests more than 32 levels deep"],
    ["an alias of itself", "&a [*a]", "nests more than 32 levels deep"],
    ["aliases", `a: &a 1\nb: [${Array(1001).fill("*a")}]`, "more than 1000 YAML aliases"],
    ["aliases of aliases", laughs, "more than 1000 YAML aliases"],
    ["values behind aliases", `a: &a [${Array(3000).fill(1)}]\nb: [${Array(900).fill("*a")}]`, "2000000 values"],
    ["fields", lines(2000, (n) => `k${n}: 1`), "more than 1000 fields side by side"],
    ["casters", `casters:\n${lines(600, () => "- {}")}`, "more than 500 casters"],
    ["steps", `steps: [${Array(100_002).fill("a")}]`, "more than 100000 steps"],
    ["many short lists", lines(600, () => `- [${Array(1000).fill(1)}]`), "more than 500000 lines, commas"],
  ])("%s", (_, text, message) => expect(() => read(text)).toThrow(message));
});

describe("bytes", () => {
  const text = "name: Zoë\nsystem: x\n";

  it.each([
    ["UTF-8 with a byte-order mark", Buffer.from(`\uFEFF${text}`)],
    ["UTF-16", Buffer.from(`\uFEFF${text}`, "utf16le")],
    ["Windows line ends", Buffer.from(text.replaceAll("\n", "\r\n"))],
    ["a named encoding", Buffer.from(text, "latin1"), "windows-1252"],
  ])("in %s give the same text", (_, bytes, encoding) => expect(decode("f", bytes, encoding).text).toBe(text));

  it("in another encoding are refused, not guessed at", () => {
    expect(() => decode("f", Buffer.from(`#\n${text}`, "latin1"))).toThrow("f, line 2: this is not utf-8 text");
    expect(() => decode("f", Buffer.from(text), "elvish")).toThrow('there is no encoding "elvish"');
  });
});
