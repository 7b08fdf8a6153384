/** Saves as Foci change them, and harm that a character's Foci turn aside. */

import * as z from "zod";
import {
  type Actor,
  type Amount,
  action,
  conditionsOn,
  field,
  hpLeft,
  type Play,
  plus,
  titled,
} from "../../../kit/index.ts";
import { type Body, hasBody, rollSave } from "../body.ts";
import { save } from "../catalogue.ts";
import { rules } from "../rules.ts";
import { focusLevel, hasClass, isAtHand, spend } from "./foci.ts";
import { characterRules } from "./rules.ts";

const rule = characterRules.foci;

export const NEAR_A_NULLIFIER = "near a Nullifier";

/** A Mageslayer's own bonus comes with the Antimage Art. */
const isShielded = (actor: Actor<Body>): boolean =>
  !hasClass(actor.sheet, "mageslayer") &&
  (focusLevel(actor.sheet, "Nullifier") > 0 || conditionsOn(actor).includes(NEAR_A_NULLIFIER));

export const againstMagic = (actor: Actor<Body>) => (isShielded(actor) ? [plus(2, "for a Nullifier", rule)] : []);

export const NULLIFIERS_SAVE = "Nullifier's save";

/** The actor once their Focus has made good a failed save against magic, if it can. */
export function nullified<Of extends Body>(actor: Actor<Of>, play: Play): Actor<Of> | undefined {
  if (!isAtHand(actor.sheet, "Nullifier", 1, play, NULLIFIERS_SAVE)) return undefined;
  play.tellOf(actor, rule, `${actor.name} shakes it off.`, "Nullifier turns the day's first failed save.");
  return spend(actor, NULLIFIERS_SAVE, "day", play);
}

/** The actor once luck has turned aside a blow that would have felled them, if it does. Die Hard is used first. */
export function avoids(actor: Actor<Body>, { points = 0 }: Amount, play: Play): Actor<Body> | undefined {
  const left = hpLeft(actor);
  if (!left || points < left || !isAtHand(actor.sheet, "Lucky", 1, play)) return undefined;
  const cannotFall = conditionsOn(actor).some((one) => one === "everlasting" || one === "unable to die");
  if (cannotFall || isAtHand(actor.sheet, "Die Hard", 2, play)) return undefined;
  play.tellOf(actor, rule, `By a stroke of luck, ${actor.name} is unharmed.`, "Lucky is spent for a week.");
  return spend(actor, "Lucky", "week", play);
}

/** What a full Warrior adds to damage that they deal to another. */
export const killingBlow = (dealer: Actor, target: Actor): number =>
  dealer.id !== target.id && hasBody(dealer) && focusLevel(dealer.sheet, "Killing Blow") > 0
    ? Math.ceil((dealer.sheet.level ?? 1) / 2)
    : 0;

/** Casters and creatures both have this action. */
export const savingThrow = <Of extends Body>() =>
  action({
    label: "Saving throw",
    summary: "Save against something that is played on paper.",
    input: z.strictObject({
      kind: save.describe("Which save"),
      against: z.enum(["magic", "poison", "trap"]).optional().describe("What it resists, which some Foci ask"),
      modifier: field.whole(-20, 20).default(0).describe("Added to the roll"),
    }),
    example: { kind: "physical", against: "poison" },
    outcomes: { saved: "good", failed: "bad" },
    anyTime: true,
    preview: (_: Actor<Of>, { kind }) => ({ deed: `make the ${titled(kind)} save` }),
    perform(actor, { kind, against, modifier }, play) {
      const { name, sheet } = actor;
      const poisoner = against === "poison" ? focusLevel(sheet, "Poisoner") : 0;
      function conclude(saved: boolean, after = actor) {
        play.conclude(actor, saved ? "saved" : "failed");
        return after;
      }
      function rolled(): boolean {
        const bonuses = [
          plus(modifier, "for the danger", rules.saves),
          ...(against === "magic" ? againstMagic(actor) : []),
        ];
        const { saved, needed } = rollSave(actor, kind, 0, play, bonuses);
        play.tellOf(actor, rules.saves, `${name} ${saved ? "makes" : "fails"} the save.`, undefined, needed);
        return saved;
      }
      function again(focus: string): boolean {
        play.tellOf(actor, rule, `${name} rolls again.`, `${focus} allows it.`);
        return rolled();
      }
      if (poisoner > 1) play.tellOf(actor, rule, `No poison harms ${name}.`);
      if (poisoner > 1 || rolled()) return conclude(true);
      if (poisoner > 0) return conclude(again("Poisoner"));
      if (against === "trap" && isAtHand(sheet, "Trapmaster", 1, play)) {
        return conclude(again("Trapmaster"), spend(actor, "Trapmaster", "scene", play));
      }
      const spared = against === "magic" ? nullified(actor, play) : undefined;
      return conclude(spared !== undefined, spared);
    },
  });
