import "./encounter.css";
import { Swords } from "lucide-react";
import { useEffect } from "react";
import { Link } from "wouter";
import { listed, namesOf } from "../../../base/index.ts";
import type { Combat } from "../../../engine/index.ts";
import { whoseTurn } from "../../../text/index.ts";
import { useSeat } from "../hosting/seat.ts";
import { within } from "../paths.ts";
import { useCampaign } from "../play/context.ts";

const BUZZ = [120, 80, 120];

/** Whose turn it is, on every screen. A player's phone tells them when it is theirs. */
export function TurnBar({ combat }: { combat: Combat }) {
  const { everyone, send } = useCampaign();
  const { isGm, actsFor } = useSeat();
  const own = isGm ? [] : everyone.filter(({ id, acting }) => acting && actsFor(id));
  const ownTurn = own.length > 0 ? `${combat.order?.since} ${combat.order?.turn}` : undefined;
  useEffect(() => {
    // Safari has no vibration, and the others allow none before the first tap.
    if (ownTurn && "vibrate" in navigator && navigator.userActivation?.hasBeenActive) navigator.vibrate(BUZZ);
  }, [ownTurn]);
  const isShared = ownTurn && everyone.some(({ id, acting, creature }) => acting && !creature && !actsFor(id));
  const whose = whoseTurn(combat, everyone);
  return (
    <div className="turn-bar" data-own={own.length > 0}>
      <Link href={within.encounter}>
        <Swords />
        <span role="status" aria-label="Whose turn">
          <b>{ownTurn ? `Your turn, ${listed(namesOf(own))}` : whose}</b>
          {isShared && <small> Others share it, so ending it asks the GM</small>}
        </span>
      </Link>
      {(isGm || ownTurn) && (
        <button type="button" className="button primary" onClick={() => send({ do: "end-turn" })}>
          End turn
        </button>
      )}
    </div>
  );
}
