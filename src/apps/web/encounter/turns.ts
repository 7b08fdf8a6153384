import { type ActionInfo, actionList, actorsOf, type Combat, type Glance } from "../../../engine/index.ts";
import { roundText, sideTitle } from "../../../text/index.ts";
import { useCampaign } from "../play/context.ts";
import { partsFor } from "../systems.ts";

/** How the games at the table count a fight. */
export function useFight() {
  const { engine, campaign, systemsInPlay } = useCampaign();
  const { combat } = campaign.table;
  const hasCountdown =
    systemsInPlay.some((id) => partsFor(id).countdown) ||
    actorsOf(campaign).some(({ undertaking }) => undertaking && "turn" in undertaking.ends);
  // An order whose turns fall on the clock moves that itself.
  const isOnTheClock = combat?.order?.label !== undefined;
  const inPlay = actionList(engine.systems).filter(({ system = "" }) => systemsInPlay.includes(system));
  const isStep = ({ system = "", name }: ActionInfo) => partsFor(system).steps?.includes(name);
  const ofGames = inPlay.filter((action) => !(isOnTheClock && isStep(action)));
  const steps = ofGames.filter(isStep);
  const own = steps.find(({ needsCaster }) => !needsCaster);
  const smallest = hasCountdown ? { name: "next-turn", label: "Next turn" } : own;
  return {
    combat,
    hasCountdown,
    isOnTheClock,
    /** The actions that the games add, less the steps of time that the order has taken over. */
    ofGames,
    /** Those of them that step a fight on. */
    steps,
    /** The step that a combat goes by when it has no order. */
    step: smallest ?? { name: "next-round", label: "Next round" },
    /** "Round 2", "Round 2, turn 5" or "Segment 12" */
    moment: combat ? momentOf(combat, hasCountdown) : undefined,
  };
}

const momentOf = (combat: Combat, hasCountdown: boolean) =>
  `${roundText(combat)}${hasCountdown ? `, turn ${combat.turn}` : ""}`;

/** Those who share a place in the order. */
export interface Rank {
  readonly id: string;
  readonly title: string;
  readonly members: readonly Glance[];
}

/** Everyone, first to last. Until there is an order they stand by sides. */
export function ranksOf(everyone: readonly Glance[], order: Combat["order"]): Rank[] {
  const bySides = order?.sides ?? true;
  const rankOf = ({ id, side }: Glance) => (bySides ? side : id);
  const ids = new Set([...(order?.ranks.map(({ id }) => id) ?? []), ...everyone.map(rankOf)]);
  return [...ids].flatMap((id) => {
    const members = everyone.filter((actor) => rankOf(actor) === id);
    return members[0] ? { id, title: bySides ? sideTitle(id) : members[0].name, members } : [];
  });
}
