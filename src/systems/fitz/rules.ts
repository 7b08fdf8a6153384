import * as z from "zod";
import { rule, ruling } from "../../kit/index.ts";

export const rules = {
  rounding: rule(
    "fitz.rounding",
    "host",
    "Only the first decimal counts in rounding, and a half favours the player: costs, END and penalties go down, while rolls and the cap go up.",
  ),
  costs: rule(
    "fitz.costs",
    "host",
    "Advantages multiply a power's base points into its Active Points, and limitations divide those into its real cost, which is never under 1. Each 10 Active Points cost 1 END, and at least 1; Increased END multiplies that after it is rounded.",
    { ours: "A power bought in pairs or fives pays for an odd part by rounding its base points up." },
  ),
  roll: rule(
    "fitz.roll",
    "host",
    "Roll 3d6 and score no more than the target, which for a characteristic is 9 plus a fifth of it. A 3 never fails and an 18 never succeeds. The margin is how far under the target the roll came.",
  ),
  magicSkill: rule(
    "fitz.magic-skill",
    "source",
    "Spells are open to anyone, but casting takes the Magic skill, rolled on INT. It costs 3 character points, and each +1 (`magic` on the sheet) costs 2 more.",
    {
      host: "Overall levels help only one roll at a time.",
      ours: "They go to the Push when there is one, and to the Magic roll otherwise.",
    },
  ),
  hedgeMagic: rule(
    "fitz.hedge-magic",
    "source",
    "The charms of farm, forge and childbed are spells like any other, whatever wizards say of them.",
  ),
  cap: rule(
    "fitz.cap",
    "source",
    "Without a Push, a caster can handle Active Points up to the average of INT, EGO and PRE, plus what Channeling adds.",
  ),
  channeling: rule(
    "fitz.channeling",
    "source",
    "Each step of Channeling costs 5 character points and raises the cap.",
    {
      "stand-in": "The text's table is lost, so a step adds 5 Active Points.",
    },
  ),
  advance: rule(
    "fitz.advance",
    "host",
    "Character points buy characteristics, Magic, Channeling, Overall levels (10 each), Power Defense (1 a point), spells and items. A figured characteristic starts from the primary ones, and only the difference is paid for.",
    {
      ours: "`award` hands out points and `improve` spends them. A characteristic costs the same however high it is. The sheet's total leaves out whatever was found or has been lost.",
    },
  ),
  trappings: rule(
    "fitz.trappings",
    "source",
    "A spell normally needs Concentration at half DCV, Incantations and Gestures (−¼ each), and an Obvious Accessible Focus that it uses up (−1¼), chosen with the spell. Harsher forms are allowed. The value of whatever is missing is the gap.",
    {
      ours: "Making one trapping harsher does not make up for another. A lesser Focus leaves a gap of 1¼, less the value of its type, less up to ¼ for being expendable.",
    },
  ),
  minimumLimitations: rule(
    "fitz.minimum-limitations",
    "source",
    "Increased END has to cover the gap, and together with Extra Time has to reach −3 beyond it. The roll and the Side Effect then bring every spell to −6 or more.",
    {
      ours: "Further limitations make a spell cheaper but do not count here. A spell that falls short stays on the sheet with a warning, and cannot be cast. Unless it says otherwise, a spell takes 1 hour at ×1 END.",
    },
  ),
  increasedEnd: rule(
    "fitz.increased-end",
    "host",
    "Each multiple of END from ×2 to ×8 is worth another −½. ×9 is worth no more than ×8, and ×10 is worth −4.",
    { ours: "Every multiple past ×10 adds −½, which agrees with the ×12 in the text." },
  ),
  endTimeMatrix: rule(
    "fitz.end-time-matrix",
    "ours",
    "The text's matrix of END against time is lost. Ours is worked out from the values of Extra Time and Increased END, and runs from ×7 in a half Phase to ×1 in an hour.",
  ),
  requiredRoll: rule(
    "fitz.required-roll",
    "source",
    "No spell may go without a Magic roll at −1 per 10 Active Points (−½) or Major Side Effects (−½). Either may be harsher.",
  ),
  forbidden: rule(
    "fitz.forbidden",
    "source",
    "Variable Limitations are banned, and a spell with Increased END may not also have Reduced END.",
  ),
  frameworks: rule(
    "fitz.frameworks",
    "source",
    "The only framework allowed is a Multipower that holds the related effects of one spell.",
    {
      host: "Its reserve is at least as large as its largest slot. A slot costs a tenth of its real cost, or a fifth if flexible. A slot held by Delayed Effect ties up its points of the reserve. Unchecked: so does one that is kept up, and the limitations that all slots share also divide the reserve's cost.",
      ours: "Every slot has to meet the minimums, and a casting takes its Active Points, roll and END from the slot chosen. A slot's own casting time or Charges take the place of the spell's.",
    },
  ),
  assistants: rule(
    "fitz.assistants",
    "source",
    "A spell may take a limitation for needing assistants. They neither roll nor suffer a backlash, and they do not count among a ritual's casters.",
    {
      "stand-in":
        "The text's table is lost: −¼ if anyone will do, −½ for a particular kind of helper, and a further −¼ if they must be trained in magic.",
    },
  ),
  ritual: rule("fitz.ritual", "source", "A spell may be a ritual that several magicians cast together.", {
    host: "That is a limitation, and all of them have to know the spell.",
    ours: "Each caster at the table who joins in spends the time and the END. The leader rolls, and a backlash strikes them all.",
  }),
  acquiring: rule(
    "fitz.acquiring",
    "source",
    "A new spell needs the GM's approval, a story of how it was come by, and its real cost in character points. Player characters may teach each other, but spells are not for sale, and inventing one takes years.",
    {
      ours: "Any spell written on a sheet counts as known. A teacher's spell needs no new approval, and is learned by heart. The GM sets the years that an invention takes, and its points are paid afterwards.",
    },
  ),
  books: rule(
    "fitz.books",
    "source",
    "A spell that lives in a book or scroll can be Independent. It is lost with the book, points and all, unless the caster has paid the difference to know it by heart. Whoever finds such a book casts from it for free.",
    {
      host: "Independent is worth −2.",
      ours: "A found spell costs its whole price to know by heart. Once memorized, a spell no longer goes with its book.",
    },
  ),
  longTermEnd: rule("fitz.long-term-end", "source", "The END for a casting is Long Term END.", {
    host: "It is the base END times the spell's multiplier, and ordinary END falls by as much.",
    ours: "It is spent as the casting begins, however that turns out, and so is one use of a counted Focus. A casting of a full Phase or less is over at once.",
  }),
  overdraw: rule("fitz.overdraw", "ours", "A caster cannot begin a spell that costs more END than they have.", {
    host: "Where the GM allows it, every 2 END that are missing, or part of 2, cost 1d6 STUN.",
  }),
  magicRoll: rule(
    "fitz.magic-roll",
    "source",
    "A spell works on a Magic roll at −1 per 10 Active Points. A failure is a backlash.",
  ),
  sideEffect: rule(
    "fitz.side-effect",
    "source",
    "A backlash has 30 points of effect, or half the spell's Active Points if that is more. Its form is agreed with the GM in advance, and defences count unless it is built to bypass them. By default each 30 points drain 1d6+1 Long Term END.",
    {
      host: "Power Defense resists the drain.",
      ours: "A part of 30 points drains as much as 30, and all the dice make one total. The drain stops at 0, and lowers ordinary END only where that would be above Long Term END.",
    },
  ),
  interruption: rule(
    "fitz.interruption",
    "source",
    "Breaking a caster's concentration, words or gestures brings the backlash without a Magic roll. For a spell that is over at once, say `interrupted`.",
  ),
  push: rule(
    "fitz.push",
    "source",
    "To cast above the cap, Push: roll on the average of INT, EGO and PRE, with Overall levels but no Channeling. Every point of margin lifts the cap by 1d6 for this casting. If that is enough the Magic roll follows; if not, the spell fizzles, costing its END and nothing worse.",
    {
      ours: "The order is the complementary roll, the Push, the margin's dice as one total, Magic, and the Side Effect. A spell within the cap is never Pushed.",
    },
  ),
  complementary: rule(
    "fitz.complementary",
    "source",
    "A complementary Magic roll may come before a Push, to help it.",
    {
      host: "Unchecked: it gives +1 per full 2 points of margin, and failing it does no harm.",
      ours: "It takes no penalty for Active Points.",
    },
  ),
  delayedEffect: rule(
    "fitz.delayed-effect",
    "source",
    "With Delayed Effect (+¼) the time and END go into preparing the spell, and the Magic roll, with its risk of backlash, waits for the release.",
    { ours: "Any Push is rolled while preparing." },
  ),
  trigger: rule(
    "fitz.trigger",
    "source",
    "With a Trigger (+¼) the time, END and rolls all go into preparing the spell. A physical act, described in advance, sets it off, perhaps by accident. Releasing a stored spell of either kind is free of END unless it was built otherwise.",
  ),
  upkeep: rule(
    "fitz.upkeep",
    "source",
    "A lasting spell takes ordinary END on each of its caster's Phases after the casting. No spell costs less than 1 END, even one bought to 0 or built on a power that is normally free.",
    {
      ours: "Unless its design says otherwise, a spell lasts if it is Continuous or Lingering, or if its power goes on working, as Flight and Armor do. Upkeep is the base END, not multiplied. The spell ends when dismissed, when its caster is knocked out, or on a Phase that they cannot pay for in full, which then costs nothing.",
    },
  ),
  phases: rule("fitz.phases", "host", "SPD decides on which of a Turn's 12 Segments a caster has a Phase.", {
    host: "In a combat, a spell or item that takes a full Phase or less is used on its caster's own Phase. A Phase has two halves, and can go to a Recovery (`recover`), which gives REC in STUN and END as the Segment ends. An attack ends the Phase. Unchecked: it takes only a half, damage spoils a Recovery, and none can be taken while END is being paid.",
    ours: "A Segment is a second of the clock, counted in twelves from midnight. `next-segment` and `next-phase` move the clock without ending a combat, for a fight that has no order. Releasing a stored spell takes a half Phase. Under another system's order, a caster's turn is their Phase.",
  }),
  initiative: rule(
    "fitz.initiative",
    "host",
    "A fight opens on Segment 12, and in each Segment those who have a Phase act by DEX, the highest first. After Segment 12 everyone regains REC in STUN and END.",
    {
      ours: "If it is not Segment 12, the clock moves on to the next. Equals act in the order of joining, and nobody's place moves for a mental power or a change in DEX. Someone of another system has DEX 10 and SPD 2.",
    },
  ),
  attack: rule(
    "fitz.attack",
    "host",
    "An attack hits on 11 + OCV − DCV or less. Each is a third of DEX, and a mental power uses ECV, a third of EGO, on both sides. Past 4 inches of `range`, each doubling is −2. An area takes one roll against DCV 3, or 0 next to its caster, and drifts on a miss. A caster who concentrates has half DCV or none. Unchecked: their ECV stays whole, and a power reaches 5 inches for each Active Point.",
    {
      ours: "A spell that misses is still cast. DCV is halved only once, and rounds up. An attack that has no area and no Autofire takes one target. The table says who is inside an area, and plays Autofire's further hits, an Explosion's fall-off and the STR behind a blow.",
    },
  ),
  damage: rule(
    "fitz.damage",
    "host",
    "Normal damage does its total in STUN, and in BODY 0 for each 1, 2 for each 6 and 1 for any other die. PD or ED comes off both. Killing damage does its total in BODY, and that times 1d6−1 (at least 1) in STUN. Only resistant defence stops its BODY, and without any, nothing stops its STUN. STUN taken is never less than BODY taken. Armor Piercing halves a defence that is not Hardened. Unchecked: Penetrating gets its dice's BODY count through, a No Normal Defense attack is stopped wholly or not at all, and only the named defence counts against an Attack Versus Limited Defense.",
    {
      ours: "Damage meets ED unless the design's `against` names another defence. Typed normal damage is the total and then the BODY counted, which the same dice must be able to show. Typed killing damage is the total and then the multiplier's die. A half die is written 1d3.",
    },
  ),
  conditions: rule(
    "fitz.conditions",
    "host",
    "A hit for more STUN than CON Stuns: DCV and ECV are halved, the next Phase is lost, and powers that are not Persistent stop as the Segment ends. At 0 STUN one is knocked out, has no Combat Values and takes double STUN. Recoveries then come each Phase down to −10, after Segment 12 down to −20, and each minute down to −30. One wakes above 0, with no more END than STUN. At 0 BODY one is dying and loses 1 each Turn, and at minus one's full BODY is dead. REC in BODY heals each month.",
    {
      ours: "STUN and BODY are tracked where a sheet's `stats` give either. `hit` and `heal` take `stun` and `body`, and STUN that is paid for END comes off the same meter. Dismissing Dying stops the bleeding.",
    },
  ),
  adjustment: rule(
    "fitz.adjustment",
    "host",
    'Aid, Drain and Transfer roll character points, which move what the design `affects` at its price, or at twice that for PD and ED. A Transfer that `affects` "STR to CON" takes the points from the one and gives them to its caster in the other. Figured characteristics do not follow. The points fade by 5 each Turn, or more slowly if so built. Boosts to one characteristic together stop at the highest that their dice can show, and damage comes off a boost first. Healing is for good, and within a day the same healer adds only what beats their earlier roll. Unchecked: Power Defense resists a hostile adjustment, Suppress lasts while it is kept up, and Dispel ends a power whose Active Points it matches.',
    {
      ours: "Healing with no `affects` is read as normal damage, and restores STUN and BODY. Succor is an Aid that lasts while it is kept up. An adjustment to END moves a caster's ordinary END once, and one to REC does not speed END's own return. A Dispel takes the latest spell on its target, or the one whose name or power it `affects`. Points that go to anything else are rolled and shown, for the table to apply.",
    },
  ),
  otherPowers: rule(
    "fitz.other-powers",
    "host",
    "Armor, Force Field and the other defence powers count while they last. An Entangle has the BODY counted on its dice and 1 DEF a die, and leaves no DCV and half OCV. A Flash blinds for its BODY in Segments, less Flash Defense. A mental power's total, less Mental Defense, must reach EGO plus the `level` declared, and its victim breaks out on an EGO roll at −1 for each 5 over. Unchecked: the blinded have half OCV and DCV, and no OCV at range; a Force Wall stops everything until more BODY strikes it than it has defence; a Transform needs twice its target's BODY in all; a Breakout roll gains 1 at each step of the Time Chart; and Lingering, Uncontrolled and continuing Charges make a power last.",
    {
      ours: "A defence power's points are split between PD and ED unless `against` names one, and count whatever its limitations say. With no `level`, a mental power reaches the highest that it can. `break-free` rolls a Breakout, or takes the BODY done to an Entangle. Any other power with dice rolls them. A Continuous or Lingering power strikes again with `trigger`. A spell that lasts is always kept up, however it is built. An item's lasting power runs until it is dismissed, or for one Phase if it takes a Charge or END. Damage Reduction and Missile Deflection are left to the table.",
    },
  ),
  recovery: rule(
    "fitz.recovery",
    "source",
    "Spent Long Term END comes back at REC per 5 hours of rest, or REC per 24 hours without rest.",
    {
      host: "Ordinary END comes back at REC after every Segment 12, as far as Long Term END.",
      ours: "Resting and active hours have separate counts, which keep their remainders and run only while something is spent. Long Term END missing from a sheet, or removed with `set`, is treated as spent. What it regains, ordinary END regains too.",
    },
  ),
  drainRecovery: rule("fitz.drain-recovery", "source", "What a backlash drained comes back at intervals of 6 hours.", {
    host: "Each interval returns 5 points, with or without rest, timed from the oldest drain not yet made good.",
  }),
  noRecoveryWhileSpending: rule(
    "fitz.no-recovery-while-spending",
    "source",
    "Nobody regains END while spending it. A spell that gives END back must therefore be cast on someone else, or stored for later.",
    { ours: "Time spent casting or keeping up a spell counts toward no recovery at all, even from a drain." },
  ),
  reserve: rule(
    "fitz.reserve",
    "source",
    "An END Reserve is an Independent Focus, and only its own Transfer refills it, from whichever characteristic it was built to take. The charge fades as slowly as its maker paid for.",
    {
      host: "A Transfer moves character points, and 5 of them fade at a time.",
      ours: "A point is 2 END, so 10 END fade at a time, counted from when an empty Reserve is fed. A Transfer takes no more than fits, and costs only the donor. A caster's END is taken as spent Long Term END, and any other loss is the GM's to track.",
    },
  ),
  powerSource: rule(
    "fitz.power-source",
    "source",
    "A spell is built to run on its caster's END or on a Reserve's. Being able to use either is a +¼ advantage.",
    { ours: "One casting cannot split its cost between them." },
  ),
  items: rule(
    "fitz.items",
    "source",
    "A magic item is an Independent Focus, and serves whoever holds it. Its design says how it looks, how it is used and what words command it. A new character may buy items if the GM agrees; after that they are won in play, or made with skill, money, points and a great deal of time.",
    {
      ours: "Items are bound by neither the cap nor the minimum limitations. One that costs END takes ordinary END, and one that needs a roll takes a Magic roll. A maker pays the points at the start, and has them back on giving up.",
    },
  ),
  charges: rule(
    "fitz.charges",
    "source",
    "An item that works like a spell must have Charges, and its design must say what someone has to do to restore them. They never return by themselves.",
    {
      ours: "Charges that are built never to recover need no such method. A spell may have `charges` too: each casting takes one, and only `restore` brings them back.",
    },
  ),
  identify: rule(
    "fitz.identify",
    "source",
    "Old items have reputations, so a Knowledge roll tells how one is used and recharged, unless an advantage keeps that secret.",
    {
      host: "Unchecked: a Knowledge skill starts at 11 or less.",
      "stand-in": "The text ends before it names the advantage. We call it Obscure, at +¼.",
      ours: "Until then it cannot be recharged, nor used if it has a procedure or command words. Someone who knows can show its holder instead.",
    },
  ),
};

export const rulings = {
  unskilled: ruling({
    id: "fitz.unskilled",
    rule: rules.magicSkill,
    text: "Casting without the Magic skill: `refuse` it, or allow it on a base roll of `eight`.",
    schema: z.enum(["refuse", "eight"]),
    default: "refuse",
  }),
  endLadder: ruling({
    id: "fitz.end-ladder",
    rule: rules.increasedEnd,
    text: "The value of Increased END: as in the `host` game, where ×9 is worth the same as ×8, or `linear`, at −½ for every multiple.",
    schema: z.enum(["host", "linear"]),
    default: "host",
  }),
  overdraw: ruling({
    id: "fitz.overdraw",
    rule: rules.overdraw,
    text: "A spell that costs more END than is left: `refuse` it, or take the rest in `stun`, rolled before any other dice.",
    schema: z.enum(["refuse", "stun"]),
    default: "refuse",
  }),
  storedLimit: ruling({
    id: "fitz.stored-limit",
    rule: rules.trigger,
    text: "The limit on spells held ready: `none`, or a fifth of `int`, doubled as often as the best Delayed Effect among them has paid for.",
    schema: z.enum(["none", "int"]),
    default: "none",
  }),
  upkeepCost: ruling({
    id: "fitz.upkeep-cost",
    rule: rules.upkeep,
    text: "What a lasting spell costs each Phase: its `base` END, or that END `multiplied` by its Increased END.",
    schema: z.enum(["base", "multiplied"]),
    default: "base",
  }),
  drain: ruling({
    id: "fitz.drain",
    rule: rules.drainRecovery,
    text: "Drained END returns on a `separate` timer of 6 hours, or is `merged` with spent END and returns as that does.",
    schema: z.enum(["separate", "merged"]),
    default: "separate",
  }),
};

export const errata = [
  "Three of the text's tables are lost. We derive END against time from the host rules, and use stand-ins for Channeling and assistants.",
  "By the host rules the default drain of 1d6+1 comes to 29 Active Points, not 30, and each pip of it would take 2 END. The text's numbers are used.",
  "The text has a warrior without the Magic skill try a spell, and then says that casting needs the skill. The ruling `fitz.unskilled` chooses.",
  "The text calls Variable Limitations an advantage, though the host game has it as a limitation. It is refused as either.",
  "The text stops before it names or prices the advantage that keeps an item from being identified.",
];
