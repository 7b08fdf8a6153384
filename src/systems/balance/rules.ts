import * as z from "zod";
import { rule, ruling } from "../../kit/index.ts";

export const rules = {
  lines: rule(
    "balance.lines",
    "source",
    "A caster picks two Lines, each a pair of opposites. Where they cross they make four quadrants, which give spells their theme and have no bearing on their strength.",
    {
      ours: "With Lines A/B and C/D, quadrants 1 to 4 are A + C, A + D, B + C and B + D. The four cells of each are numbered as a page is read.",
    },
  ),
  chartRolls: rule(
    "balance.chart-rolls",
    "source",
    "Every point of Discipline, whenever it is gained, earns one `roll-spell`: a d4 picks the quadrant and another the cell. An empty cell becomes a new spell of value 1, and a filled one goes up by 1.",
  ),
  bond: rule(
    "balance.bond",
    "source",
    "A spell bonds when its value is 2 or more above the Class level, and is circled on the chart. From then on its level is the Class level, rising as that does.",
    {
      ours: "Only the cell just rolled can bond, and a bond is for good: later rolls there raise only the value. Without a bond, a spell's level is its value. Level 5 is the highest. Bonding can cost a spell a level, which the log points out.",
    },
  ),
  definition: rule(
    "balance.definition",
    "source",
    "What a spell does is settled when it is made. It suits its quadrant, is unlike the other spells there, and stays as it is, though whatever follows naturally is allowed: fire that wounds can also set things alight.",
    {
      ours: "A spell needs a name before it can be cast, and `define` or `learn` gives it one. Changing it afterwards is refused unless the GM overrules. At a shared table, a player's own `dice`, durations and `effects` need the GM's approval. Whether it suits its quadrant is for the table to judge. A cast tells the spell's description. The text has no rules for harm, so a spell does to its targets only what its `effects` say. Their formulas may name the cast's `result`, its `level` and `Attune`.",
    },
  ),
  secondChart: rule(
    "balance.second-chart",
    "host",
    "At Class 3 or higher a caster may draw a second chart from two new Lines. It comes with 1d3 rolls of its own.",
    { ours: "A roll earned by Discipline may then be made on either chart." },
  ),
  advance: rule("balance.advance", "source", "`level-up` records a caster's new Class level and Discipline.", {
    ours: "Each point of Discipline gained brings its Spell Point at once.",
  }),
  spellPoints: rule(
    "balance.spell-points",
    "source",
    "A caster has as many Spell Points as Discipline, and pays a spell's level to cast it.",
    { ours: "Flux counts as level 0, and so costs nothing." },
  ),
  downcast: rule(
    "balance.downcast",
    "source",
    "A spell can be cast for less at any `level` below its own, as far down as Flux, but at none above.",
  ),
  levels: rule(
    "balance.levels",
    "source",
    "A spell's level sets its range, the weight that it can move and its dice.",
    {
      ours: "The result of a cast is those dice plus Attune. A spell with `dice` of its own rolls them instead at every level, and they may name `level`, as in 2d6+level.",
    },
  ),
  reach: rule(
    "balance.reach",
    "source",
    "A cast cannot exceed the `distance` or the `weight` of its level. Under Focus the raised level counts.",
  ),
  attune: rule(
    "balance.attune",
    "source",
    "Every point of Attune adds 1 to a spell of any level, Flux included. A `healing` spell gains it only from level 1.",
    { ours: "A healing spell adds Attune once, not twice." },
  ),
  concentration: rule(
    "balance.concentration",
    "source",
    "A spell can have two durations: its plain `duration`, and a longer one for a caster who is `concentrating`.",
    {
      ours: "A caster holds one effect at a time. Once they are hit or knocked out, `let-go`, or concentrate on another, it has no more than its plain duration left.",
    },
  ),
  focus: rule(
    "balance.focus",
    "source",
    "Focusing on a spell for 2 turns plus its level makes it count as one level higher.",
    {
      host: "The turns are those of the initiative countdown.",
      ours: "A Focus that outlasts the combat is completed when the combat ends.",
    },
  ),
  focusCost: rule("balance.focus-cost", "source", "Focus adds nothing to the cost, save that Focused Flux costs 1.", {
    ours: "The points are paid when the Focus begins.",
  }),
  focusInCombat: rule("balance.focus-in-combat", "source", "Focus is possible only during a combat."),
  focusCap: rule("balance.focus-cap", "source", "Focus raises a spell to at most one level above the Class level.", {
    ours: "It never raises one above level 5.",
  }),
  focusOnce: rule("balance.focus-once", "source", "A caster can Focus once in each round.", {
    ours: "A Focus belongs to the round in which it began.",
  }),
  brokenFocus: rule(
    "balance.broken-focus",
    "source",
    "A caster who is hurt or distracted loses their Focus, and the spell makes a Penalty Roll: the worse of two throws of 2d6.",
    {
      ours: "The spell goes off there and then, without the raised level, for that roll plus Attune. A caster who abandons the Focus or is knocked out loses both the spell and its points.",
    },
  ),
  rests: rule(
    "balance.rests",
    "host",
    "A night's sleep brings back all Spell Points. A short rest brings back half of the full pool, rounded down.",
    { ours: "Sleeping poorly is enough." },
  ),
};

export const rulings = {
  dice: ruling({
    id: "balance.dice",
    rule: rules.levels,
    text: "The dice of the lowest levels. `printed` follows the text's table: none for Flux, then 1d6+1 and 1d6+2. `two-dice` follows its example: 2d6, 2d6+1 and 2d6+2.",
    schema: z.enum(["printed", "two-dice"]),
    default: "printed",
  }),
  focusTurns: ruling({
    id: "balance.focus-turns",
    rule: rules.focus,
    text: "What Focus is counted in: turns of the initiative `countdown`, or whole `rounds`, ending on the turn on which it began.",
    schema: z.enum(["countdown", "rounds"]),
    default: "countdown",
  }),
  penaltyRoll: ruling({
    id: "balance.penalty-roll",
    rule: rules.brokenFocus,
    text: "What a Penalty Roll throws twice: `2d6` at every level, or the `own-dice` that the spell would roll without Focus, with their modifier.",
    schema: z.enum(["2d6", "own-dice"]),
    default: "2d6",
  }),
};

export const errata = [
  "The text's table gives level 1 the dice 1d6+1, but its example gives 2d6+1. The parent game rolls 2d6 for Flux, so the table is the likelier slip. We follow the table unless the ruling `balance.dice` is `two-dice`.",
  "With the printed dice, a Penalty Roll averages 5.63 and so beats an undisturbed spell of level 1 (4.5) or 2 (5.5). The first caster to join a campaign is offered `two-dice` with `own-dice`, which mends that.",
  "The text promises four spells for Discipline 4. Four rolls land in four different cells only 66.65% of the time; otherwise there are fewer spells, of higher value.",
  "Animate Water is a level 1 spell that moves 50 gallons, which weigh about 417 lb against that level's limit of 300. A cast that states such a weight is refused unless the GM overrules.",
  "The text does not say how Spell Points return, so we use the parent game's rests.",
];
