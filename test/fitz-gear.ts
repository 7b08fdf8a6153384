/** 30 Active Points at −4 (Independent, an OAF and 4 Charges), so it costs 6. */
export const WAND = { name: "Wand", power: "RKA 2d6", charges: 4, recharge: "a night in a forge" };

/** 4 points of store and 30 of Transfer, each at −3, and the Transfer at +1 for its fading: it costs 1 + 15. */
export const STONE = { name: "Stone", capacity: 40, transfer: "2d6", fade: "1 hour" };

/** A design as the fields of a command, with its name under `key`. */
export const fieldsOf = (key, { name, ...design }) => ({ [key]: name, ...design });
