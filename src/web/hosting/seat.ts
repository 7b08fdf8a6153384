import { useTable } from "../table/context.ts";

/** What this device is to the open campaign. In solo play it is the GM's. */
export function useSeat() {
  const seat = useTable().shared?.seating.seat;
  const isGm = !seat || seat.role === "gm";
  return {
    isGm,
    isSpectator: seat?.role === "spectator",
    actsFor: (caster: string) => isGm || seat.casters.includes(caster),
  };
}
