import * as z from "zod";
import { ruling } from "./house-rule.ts";
import { rule } from "./rule.ts";

/** The rules that every system shares. */
export const tableRules = {
  clock: rule(
    "table.clock",
    "ours",
    "The party shares one clock, in whole seconds, which starts at day 1 08:00. `settings` changes sunrise (06:00), sunset (18:00) and the length of a round (6 s), a night (8 h), a short rest (1 h), a week (7 days) and a month (30 days). A year is 12 months.",
  ),
  pass: rule(
    "table.pass",
    "ours",
    "`pass` moves the clock by a length of time, or to the next sunrise or sunset. Casters are active unless told to rest, and nobody sleeps. Each thing that falls due happens at its own moment, in the party's order, so a long pass comes to the same as several short ones. A caster whose system is not loaded lives through that time once it is.",
  ),
  sleep: rule(
    "table.sleep",
    "ours",
    "`sleep` passes a night at rest. Sleeping until sunrise is only rest when it is shorter than a night. Casters can sleep `poorly` or stay `awake`, and an undertaking costs a caster the night's sleep unless its own rule spares it. `short-rest` passes one short rest.",
  ),
  downtime: rule(
    "table.downtime",
    "ours",
    "`downtime` passes whole days, each spent on study, rest or activity and ended by a night's sleep. A day of study is not rest, and advances the caster's project, of which they have one at a time. No command passes more than 3,660 days.",
  ),
  combat: rule(
    "table.combat",
    "ours",
    "A combat opens at round 1, turn 1. A round has 11 turns, and each new round moves the clock. Ending the scene ends the combat, and so do sleep, a short rest and downtime, which end the scene too. `pass` ends only the combat.",
  ),
  undertaking: rule(
    "table.undertaking",
    "ours",
    "An action that takes time is an undertaking. Outside combat the clock runs to its end at once; in combat, or with `wait: false`, it is only started, and finishes when the clock gets there. Meanwhile the caster is not resting and can only `abandon` it, which interrupts it.",
  ),
  plan: rule(
    "table.plan",
    "ours",
    "`plan` gives several commands as one, which is logged, asked for and undone as one. It is refused if any step would be. Where the dice make a later step impossible, the plan stops there.",
  ),
  effects: rule(
    "table.effects",
    "ours",
    "A spell with a duration stays until its time is up, the scene ends or it is dismissed, and a duration in dice is rolled. It shows on its caster's sheet and on that of each target at the table, and can carry conditions, modifiers and something that happens each round. Outside a combat that last happens only in its final 100 rounds. In an order of turns, a spell's rounds run from its caster's turn, so a spell of one round ends as their next turn begins.",
  ),
  creatures: rule(
    "table.creatures",
    "ours",
    "A creature is anyone without a magic sheet. It has a name, a system, that system's few numbers, any `tags`, and a `side`, which is `foes` unless it says otherwise. `count` makes several, and numbers them.",
  ),
  health: rule(
    "table.health",
    "ours",
    "Health is optional on every sheet, and without it no damage or healing is applied. Where a system has no health of its own, `hp` gives a meter that stays between 0 and that number.",
  ),
  foeNumbers: rule(
    "table.foe-numbers",
    "ours",
    "Of anyone outside the party, players see the name, the effects that are on them, and whether they are unhurt, hurt or down. Their numbers stay with the GM, in the log and the odds too.",
  ),
  targets: rule(
    "table.targets",
    "ours",
    "A target who is at the table stays the same one through any renaming, and any other target is only a name. A spell is refused if its targets are too many, or of the wrong kind.",
  ),
  resolution: rule(
    "table.resolution",
    "ours",
    "One command does all that a spell does to those of its targets who are at the table and have the numbers for it. The rolls are, in order: the casting's own, an attack on each target, the effect's dice once for all unless every attack missed, each target's save, and a duration. A player needs no leave to cast on others.",
  ),
  paperTargets: rule(
    "table.paper-targets",
    "ours",
    "For any other target, a casting asks only for its own rolls and a duration. It says what the spell does and what resists it, and offers its dice as a `roll`.",
  ),
  roll: rule("table.roll", "ours", "`roll` throws any dice into the log, with a label and a caster if they are given."),
  counters: rule(
    "table.counters",
    "ours",
    "Any sheet may have counters. Each is a meter whose `max` is a number or a formula in its owner's numbers, and what is spent stays spent when that changes. It `restores` with each `round` on the clock, the end of a `scene`, a `short-rest`, a night's `sleep` however poor, `sunrise`, `sunset`, each `hour` as it strikes, each `hour-of-rest` that strikes while its owner rests, or `nothing`. All of it comes back, or 1 an hour, unless it gives an `amount`. A night's sleep counts as a short rest, and the end of a scene as a round. Nobody spends more than is left. At a shared table a player makes and spends their own, and never sees a foe's.",
  ),
  buttons: rule(
    "table.buttons",
    "ours",
    "Any sheet may have buttons. One rolls its `dice`, pays its `cost` from its `meter`, and plays its `effects` as a spell does. Paying lowers a meter that shows what is left and raises one whose boxes fill, and a cost below 0 gives back. It is refused to one who cannot act or cannot pay, and with effects outside their turn. At a shared table a player needs the GM's approval to make one that has effects or a duration, gives back a system's meter, or changes one that is a plain number.",
  ),
  effectOdds: rule(
    "table.effect-odds",
    "ours",
    "The odds of a casting give each such target's exact chance to be hit, to fail the save and to fall, and the mean damage.",
  ),
  turnOrder: rule(
    "table.turn-order",
    "ours",
    "A combat of two or more sides has an order, by the initiative of the first caster's system unless the GM names another. Where that has none it is the order of joining, and the GM can `arrange` any order. `end-turn` passes to the next who is not dead, and the last ends the round. A latecomer joins the order. What needs one's own turn is refused outside it.",
  ),
  hit: rule(
    "table.hit",
    "ours",
    "`hit` says that a caster was hurt, jostled or distracted. It interrupts their undertaking, at whatever cost their system sets, and so does a spell's damage. Its `damage` comes off their health, and `heal` gives an `amount` back.",
  ),
  knockOut: rule(
    "table.knock-out",
    "ours",
    "A knock-out interrupts like a hit. The caster then rests, and cannot act until `wake` or the end of a sleep.",
  ),
  death: rule(
    "table.death",
    "ours",
    "Death is a sudden knock-out that ends only when the GM overrules the refusal of `wake`. The dead recover nothing, and keep their sheet.",
  ),
  force: rule(
    "table.force",
    "ours",
    "With a reason, the GM can overrule any rule that refuses a command. The command's costs are paid as far as the meters allow, and the log keeps the reason and the rules set aside. Malformed input, and things that do not exist, cannot be overruled.",
  ),
  waivers: rule(
    "table.waivers",
    "ours",
    "The GM can waive a rule for the campaign. Whatever it would refuse is then allowed as if overruled, for players too, and no sheet is warned of it. Its costs are still paid as far as the meters allow, and each result that needed the waiver says so. What cannot be overruled stays refused, and the rules of seats, secrets and undo cannot be waived.",
  ),
  homebrew: rule(
    "table.homebrew",
    "ours",
    "A campaign keeps its own spells in a catalogue, and any Arts, items and classes that its games have. Players can read them all. A sheet takes a copy, which it keeps if the original is removed. A change to a class reaches the characters who have it, and results that rest on such a class say so.",
  ),
  edit: rule(
    "table.edit",
    "ours",
    "`set` changes meters and `edit` changes the sheet, at any time, and both can be undone. A sheet that breaks a rule is kept, with a warning. A caster who is removed is kept as they left, and `rejoin` brings them back.",
  ),
  systemFiles: rule(
    "table.system-files",
    "ours",
    "A campaign carries the system files that are stored in it, and every device at its table plays by them. Changing one keeps all that each sheet holds, and is refused if a sheet would not fit. The casters of one that is removed are kept whole, and live through the time that they missed once it is back.",
  ),
  dice: rule(
    "table.dice",
    "ours",
    "The program rolls, or takes totals from dice on the table. Type what the dice show, before any modifier; a total that they cannot show is an error.",
  ),
  seats: rule(
    "table.seats",
    "ours",
    "At a shared table a player acts for their own casters and undoes their own commands, and their undertakings never move the clock. Time, overruling, edits, rewards, approvals and other people's casters are the GM's: a player's command for one of these waits as a request. A spectator only watches.",
  ),
  late: rule(
    "table.late",
    "ours",
    "A command that reaches a shared table after a rest, the end of a scene, or anything that fell due for its casters is not applied unasked. Its sender may apply it now, with the same dice, or keep it as a line in the log. A request for time asks only for what is still to pass, and lapses once that has passed.",
  ),
  ownDice: rule(
    "table.own-dice",
    "ours",
    "At a shared table a player who rolls real dice is asked for their casters' rolls, whoever's command calls for them, and a GM who does is asked for the rolls of foes in sight. That command waits, and the GM may roll for anyone. Nobody is asked for a roll that is secret.",
  ),
  secrets: rule(
    "table.secrets",
    "ours",
    'At a shared table players are never sent a hidden caster, a sheet\'s `gmNotes`, or more of an unidentified item than its look. Of a command marked `hidden` they see only what it changes. A note that was not written from a seat is hidden unless it says `hidden: false`. Where the GM or the rules have named a hidden caster they read "someone", until `reveal`, even if that caster is removed. What a player typed is never altered, and nor is a word that players were reading on a sheet before someone hidden had it as a name. The name of a homebrew class cannot be covered, so a command that would show players one with a hidden name in it is refused.',
  ),
  undo: rule(
    "table.undo",
    "ours",
    "`undo` takes back the latest standing command, and `redo` restores it with the same dice until something else is done. Naming a caster takes back the latest command that changed them, unless a later one changed the clock, a setting or one of the same casters. A command that moved the clock has to be the latest. None of this can be overruled.",
  ),
};

const FIXED = ["seats", "late", "ownDice", "secrets", "foeNumbers", "undo", "force", "waivers"] as const;

/** Who may do and see what is never up to a waiver. */
export const canBeWaived = (id: string): boolean => !FIXED.some((key) => tableRules[key].id === id);

export const foeNumbers = ruling({
  id: "table.foe-numbers",
  rule: tableRules.foeNumbers,
  text: "Whether the numbers of foes are `secret`, or `open` to the players.",
  schema: z.enum(["secret", "open"]),
  default: "secret",
});

/** The rulings that belong to no system. */
export const tableRulings = [foeNumbers];
