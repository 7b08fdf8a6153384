/** Writes small Hero Designer files. */
export function tag(name, attributes = {}, ...children) {
  const written = Object.entries(attributes).map(([key, value]) => ` ${key}="${value}"`);
  return `<${name}${written.join("")}>\n${children.flat().join("")}</${name}>\n`;
}

const priced =
  (name) =>
  (XMLID, BASECOST = 0, more = {}, ...children) =>
    tag(name, { XMLID, BASECOST, ...more }, ...children);

export const modifier = priced("MODIFIER");
export const adder = priced("ADDER");

export const power = (XMLID, LEVELS, more = {}, ...children) => tag("POWER", { XMLID, LEVELS, ...more }, ...children);

export const bought = (levels) => Object.entries(levels).map(([id, LEVELS]) => tag(id, { XMLID: id, LEVELS }));

export const magicSkill = (LEVELS, more) =>
  tag("SKILL", { XMLID: "POWERSKILL", BASECOST: 3, LEVELS, ALIAS: "Magic", CHARACTERISTIC: "INT", ...more });

/** All that Fitz's rules ask of a spell, worth −6: 1½ + 1½ + ¼ + ¼ + ¼ + 1¼ + ½ + ½. */
export const ritual = [
  modifier("EXTRATIME", -1.5, { OPTIONID: "1MINUTE", OPTION_ALIAS: "1 Minute" }),
  modifier("INCREASEDEND", -1.5, { OPTIONID: "4X", OPTION_ALIAS: "x4 END" }),
  modifier("CONCENTRATION", -0.25, { OPTIONID: "HALF" }),
  modifier("INCANTATIONS", -0.25),
  modifier("GESTURES", -0.25),
  modifier(
    "FOCUS",
    -1,
    { OPTIONID: "OAF", COMMENTS: "a live coal" },
    adder("EXPENDABILITY", -0.25, { OPTIONID: "DIFFICULT" }),
  ),
  modifier("REQUIRESASKILLROLL", -0.5, { OPTIONID: "BASICRSR", ROLLALIAS: "Magic" }),
  modifier("SIDEEFFECTS", -0.5, { OPTIONID: "MAJOR" }),
];

export const emberDart = power(
  "ENERGYBLAST",
  3,
  { NAME: "Ember Dart" },
  modifier("ARMORPIERCING", 0, { LEVELS: 1 }),
  ritual,
);

export function hdc({ root = "CHARACTER", name = "Maren", template = "builtIn.Heroic.hdt", ...given } = {}) {
  const sections = {
    CHARACTERISTICS: bought({ INT: 13, EGO: 12, PRE: 12 }),
    SKILLS: [magicSkill(2)],
    POWERS: [emberDart],
    ...given,
  };
  const body = Object.entries(sections).map(([section, entries]) => tag(section, {}, entries));
  const info = tag("CHARACTER_INFO", { CHARACTER_NAME: name });
  return `<?xml version="1.0" encoding="UTF-16"?>\n${tag(root, { version: "6.0", TEMPLATE: template }, info, body)}`;
}
