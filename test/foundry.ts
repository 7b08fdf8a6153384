/** Writes small Foundry VTT documents. */
export const item = (type, name, system = {}) => ({ name, type, img: "icons/svg/book.svg", system });

export const actor = (name, system, items = [], type = "character") => ({ ...item(type, name, system), items });

/** As it was saved before Foundry 10. */
export const older = ({ system, items, ...rest }) => ({
  ...rest,
  data: system,
  ...(items && { items: items.map(older) }),
});

export const scores = (int) =>
  Object.fromEntries(["str", "dex", "con", "int", "wis", "cha"].map((id) => [id, { value: id === "int" ? int : 10 }]));

/** A level 3 High Mage in the 1.x shape: 1 of 2 casts spent, and 2 of 3 Effort committed. */
export const ilsabet = actor(
  "Ilsabet",
  { details: { level: 3, class: "High Mage" }, scores: scores(14), spells: { perDay: { value: 1, max: 2 } } },
  [
    item("skill", "Magic", { ownedLevel: 1 }),
    item("spell", "The Coruscating Coffin", { lvl: 1, class: "High Mage", prepared: true }),
    item("spell", "Wardpact Invocation", { lvl: 1, class: "High Mage", prepared: false }),
    item("art", "Counter Magic", { source: "High Mage", time: "Day", effort: 1 }),
    item("art", "Sense Magic", { source: "High Mage", time: "Active", effort: 1 }),
    item("weapon", "Staff"),
  ],
);

export const saltLash = item("spell", "Salt Lash", {
  lvl: 1,
  class: "Elementalist",
  roll: "(@level)d6",
  save: "evasion",
  range: "30 ft. per level",
  duration: "1 round per caster level",
  description: "<p>Brine &amp; grit.</p><p>It&rsquo;s like @UUID[Item.x1]{Elemental Blast}.</p>",
  prepared: true,
});
