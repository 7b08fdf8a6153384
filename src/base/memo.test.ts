import { describe, expect, it, vi } from "vitest";
import { onFirstUse } from "./memo.ts";

describe("a shipped list that is checked on first use", () => {
  it("checks only the entries that are asked for, and gives the same ones in the whole list", () => {
    const check = vi.fn((name) => ({ name }));
    const entries = onFirstUse(["Ash", "Elm", "Oak"], check);
    expect(check).not.toHaveBeenCalled();
    const [elm] = entries((name) => name === "Elm");
    expect(check.mock.calls).toEqual([["Elm"]]);
    expect(entries()).toEqual([{ name: "Ash" }, { name: "Elm" }, { name: "Oak" }]);
    expect(entries()[1]).toBe(elm);
    expect(check).toHaveBeenCalledTimes(3);
  });
});
