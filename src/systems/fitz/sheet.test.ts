import { expect, it } from "vitest";
import { party, wizard, ysolde } from "../../../test/fitz.ts";
import { fitz } from "./index.ts";

it("fitz.acquiring: a starter spell's name on a sheet stands for the whole spell", () => {
  expect(ysolde({ spells: ["heron's road"] }).caster("Ysolde").sheet.spells).toMatchObject([
    { name: "Heron's Road", power: 'Flight 6"', time: "5 minutes", endMultiplier: 3 },
  ]);
});

it("fitz.acquiring: a name that is no starter spell's gets the nearest", () => {
  expect(party([]).rejects({ do: "add", casters: [wizard("Ysolde", { spells: ["Herons Rod"] })] })).toMatchObject({
    message: `there is no starter spell "Herons Rod"; did you mean "Heron's Road"?`,
    path: ["casters", 0, "spells", 0],
  });
});

it("the example caster breaks no rule, and can try each of her spells", () => {
  const { warnings, options } = party({ ...fitz.example, system: "fitz" }).sheet("Ysolde");
  expect([warnings, options.map(({ refusals }) => refusals)]).toEqual([[], [[], [], [], [], []]]);
});
