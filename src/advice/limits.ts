/** How far each search goes. One that reaches its bound says so. */
export const bounds = {
  /** Different states of the casters that a search through time looks at. */
  moments: 1000,
  /** Rounds for which a plan waits in a fight, before it looks beyond the fight's end. */
  rounds: 10,
  /** The longest rest that is tried for a meter that fills steadily. */
  restDays: 360,
  /** Spells in one question of order. */
  spells: 24,
  /** Casts that a search for an order plays, and part-orders that it weighs. */
  casts: 5000,
  partOrders: 200_000,
  /** Commands that one comparison plays, as estimated from its schedule. */
  simulated: 50_000_000,
} as const;
