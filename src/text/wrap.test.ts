import { expect, it } from "vitest";
import { wrap } from "./wrap.ts";

it.each([
  ["fills a line to its last column", "one two three", "one two\nthree"],
  ["keeps a longer word whole", "a thaumaturgy b", "a\nthaumaturgy\nb"],
  ["keeps the spaces inside a line, and drops those at a break", "a  b    cdef", "a  b\ncdef"],
  ["counts a wide character twice", "美玲 美玲", "美玲\n美玲"],
  ["does not count colours", "\x1b[1mone\x1b[22m two three", "\x1b[1mone\x1b[22m two\nthree"],
])("wrapping %s", (_, text, wrapped) => expect(wrap(text, 7)).toBe(wrapped));
