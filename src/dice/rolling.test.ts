import { expect, it } from "vitest";
import { parseDice, rollDice, rollOpenly, seededDie } from "./index.ts";

const showing = (faces) => {
  const left = [...faces];
  return () => left.shift();
};

const throwsOf = (die, count, sides) => Array.from({ length: count }, () => die(sides));

/** Pearson's statistic for faces that should be equally likely. */
function chiSquared(faces, sides) {
  const fair = faces.length / sides;
  const seen = Array.from({ length: sides }, (_, index) => faces.filter((face) => face === index + 1).length);
  return seen.reduce((sum, count) => sum + (count - fair) ** 2 / fair, 0);
}

/** A fair d6 passes this once in a thousand trials. */
const SUSPICIOUS = 20.5;

it.each([
  ["3d6+2", [1, 4, 6], 13],
  ["3d20kh2", [9, 10, 2], 19],
  ["3d20kl2", [9, 10, 2], 11],
  ["1d8-1d4", [2, 3], -1],
  ["floor((1d4-2)/2)", [1], -1],
  ["ceil((1d4-2)/2)", [1], 0],
  ["max(1d6,1d8)*2", [5, 3], 10],
])("%s showing %j comes to %i", (notation, faces, total) => {
  expect(rollDice(parseDice(notation), showing(faces))).toBe(total);
  expect(rollOpenly(parseDice(notation), showing(faces)).total).toBe(total);
});

it("shows the faces that were kept and dropped in each pool", () => {
  expect(rollOpenly(parseDice("4d6dl1+2d4"), showing([2, 6, 1, 4, 1, 3])).throws).toMatchObject([
    { pool: { sides: 6 }, kept: [6, 4, 2], dropped: [1] },
    { pool: { sides: 4 }, kept: [1, 3], dropped: [] },
  ]);
});

it("throws the same dice from the same seed, and others from another", () => {
  expect(throwsOf(seededDie(7), 20, 100)).toEqual(throwsOf(seededDie(7), 20, 100));
  expect(throwsOf(seededDie(7), 20, 100)).not.toEqual(throwsOf(seededDie(8), 20, 100));
});

it("throws every face, and each as often", () => {
  const faces = throwsOf(seededDie(1), 60_000, 6);
  expect(new Set(faces)).toEqual(new Set([1, 2, 3, 4, 5, 6]));
  expect(chiSquared(faces, 6)).toBeLessThan(SUSPICIOUS);
});

it("is fair from the first throw, across neighbouring seeds", () => {
  const firsts = Array.from({ length: 3000 }, (_, seed) => seededDie(seed)(6));
  expect(chiSquared(firsts, 6)).toBeLessThan(SUSPICIOUS);
});
