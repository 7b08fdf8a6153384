import { expect, it } from "vitest";
import * as z from "zod";
import { namedFields, readDetails } from "./details.ts";

const fields = namedFields({
  text: z.string(),
  classLevel: z.int().optional(),
  push: z.boolean().optional(),
  target: z.array(z.string()).optional(),
  meters: z.record(z.string(), z.number()).optional(),
});

it.each([
  ["", {}],
  ["Well met, friend: come in", { text: "Well met, friend: come in" }],
  ["hello, Class level: 3, push", { text: "hello", classLevel: 3, push: true }],
  [" class-level=3 ;NO PUSH, ", { classLevel: 3, push: false }],
  ["target: Orc, gort, the old, Elf, push", { target: ["Orc", "Gort, the Old", "Elf"], push: true }],
  ["meters: burn=2, xp=5", { meters: { burn: 2, xp: 5 } }],
  ["meters: {burn: 2, push: 1}", { meters: { burn: 2, push: 1 } }],
  ["push, class level:", { push: true }],
])("reads the details %j", (line, read) => {
  expect(readDetails(line, fields, ["Gort, the Old"], fields[0])).toEqual(read);
});

it.each([
  ["push, no push", "Push is given twice"],
  ["push, harder", '"harder" is no detail of this action'],
])("refuses the details %j", (line, message) => {
  expect(() => readDetails(line, fields, [])).toThrow(message);
});
