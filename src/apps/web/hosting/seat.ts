import { type Glance, PARTY } from "../../../engine/index.ts";
import { playedBy } from "../../../session/index.ts";
import { useCampaign } from "../play/context.ts";

/** What this device is to the open campaign. In solo play it is the GM's. */
export function useSeat() {
  const { shared, hasWebhook, campaign } = useCampaign();
  const seat = shared?.seating.seat;
  const isGm = !seat || seat.role === "gm";
  return {
    isGm,
    /** It is the GM's, and others read what it plays, at a shared table or in a channel. */
    hasAudience: seat ? isGm : hasWebhook,
    /** The words on a button for what only the GM does. */
    asking: (label: string) => (isGm ? label : `Ask: ${label}`),
    actsFor: (caster: string) => isGm || playedBy(seat, campaign).includes(caster),
  };
}

/** Of these actors, by default the casters, those in the party and any whom this device acts for. Its own come first. */
export function useOwnFirst(actors?: readonly Glance[]): readonly Glance[] {
  const { actsFor } = useSeat();
  const { party } = useCampaign();
  return (actors ?? party)
    .filter(({ id, side }) => side === PARTY || actsFor(id))
    .toSorted((a, b) => Number(actsFor(b.id)) - Number(actsFor(a.id)));
}
