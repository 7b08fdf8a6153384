import { capitalised, listed } from "../../../base/index.ts";
import { type Campaign, type Engine, type Glance, type Ongoing, PARTY } from "../../../engine/index.ts";
import { momentText, readingText } from "../../../text/index.ts";
import { PROGRAM } from "../help.ts";
import { accent, bad, bold, caution, dim, joined, type Output, type Text } from "../output.ts";
import { systemName } from "../systems.ts";
import { actingText } from "./changes.ts";
import { drawn } from "./meter.ts";
import { printCaveats } from "./notes.ts";

const stateOf = ({ condition, health, hidden, acting }: Glance): Text[] => [
  condition !== "awake" ? bad(condition) : health === "down" && bad(health),
  hidden && caution("hidden"),
  acting && accent("their turn"),
];

/** "Bertoz  Skillset · unconscious" */
export function nameLine(engine: Engine, actor: Glance, ...more: Text[]): Text {
  const { name, system, side } = actor;
  return [
    bold(name),
    "  ",
    joined([dim(systemName(engine, system)), side !== PARTY && side, ...stateOf(actor), ...more]),
  ];
}

/** "~ Frost (slowed, defence −1)" */
export const ongoingLabel = ({ label, facts = [] }: Ongoing): Text => [
  accent("~ "),
  label,
  facts.length > 0 && ` (${facts.join(", ")})`,
];

/** A count that stands at nothing is left to the full sheet. */
const inUse = ({ meters }: Glance) => meters.filter(({ value, max }) => value !== 0 || max);

/** Each caster at a glance, and then a line for each creature. */
export function printParty(out: Output, engine: Engine, campaign: Campaign): void {
  const everyone = engine.everyone(campaign);
  out.line(dim("It is "), momentText(campaign.table), dim("."));
  printOrder(out, campaign, everyone);
  if (everyone.length === 0) {
    out.line("The party is empty. To bring a caster in, fill in a sheet and add it:");
    for (const step of ["template SYSTEM FILE", "add FILE"]) out.whole("  ", accent(`${PROGRAM} ${step}`));
    out.line(dim(`The systems are ${listed(engine.systems.map(({ id }) => id))}.`));
  }
  for (const caster of everyone.filter(({ creature }) => !creature)) {
    out.gap();
    out.line(nameLine(engine, caster));
    out.table([
      ...inUse(caster).map((meter) => [meter.label, [drawn(meter), readingText(meter)]]),
      ...caster.ongoing.map((one) => [[ongoingLabel(one), dim(`, ${one.left}`)]]),
    ]);
    printCaveats(out, caster.caveats, "  ");
  }
  const creatures = everyone.filter(({ creature }) => creature);
  for (const side of new Set(creatures.map((creature) => creature.side))) {
    out.heading(side === PARTY ? "With the party" : capitalised(side));
    out.table(creatures.filter((creature) => creature.side === side).map(creatureCells));
  }
}

function creatureCells(creature: Glance): Text[] {
  // A creature that is unharmed in some way needs no word on it.
  const meters = inUse(creature).filter(({ look, value }) => look !== "boxes" || value > 0);
  return [
    creature.name,
    joined([
      ...meters.map((meter) => `${meter.label} ${readingText(meter)}`),
      ...stateOf(creature),
      ...creature.ongoing.map(ongoingLabel),
    ]),
  ];
}

function printOrder(out: Output, { table }: Campaign, everyone: readonly Glance[]): void {
  const order = table.combat?.order;
  if (!order) return;
  const living = everyone.filter(({ condition }) => condition !== "dead");
  const ranks = order.ranks.flatMap(({ id }) => {
    const member = living.find((one) => (order.sides ? one.side : one.id) === id);
    return !member ? [] : order.sides ? id : member.name;
  });
  out.line(dim("The order is "), ranks.join(", "), dim("."));
  if (actingText(everyone)) out.line(dim("The turn belongs to "), actingText(everyone), dim("."));
}
