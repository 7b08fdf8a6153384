import type * as z from "zod";
import { catalogue, onFirstUse } from "../../../kit/index.ts";
import { dialect } from "../import/spell-list.ts";
import { spellSchema } from "./design.ts";

const OURS = "Spellwright starter spell, not from the text";

const designs: z.input<typeof spellSchema>[] = [
  {
    name: "Clean Quench",
    power: "Luck 1d6",
    limitations: ["Only at the forge (-1)"],
    focus: "oil from a temple lamp",
    maintained: false,
    description: "A smith's hedge charm. The blade comes out of the trough straight and uncracked.",
  },
  {
    name: "Midwife's Knot",
    power: "Healing 1d6",
    limitations: ["Others Only", "Only for a mother or newborn (-1)"],
    time: "20 minutes",
    endMultiplier: 2,
    focus: "a red cord spun by a grandmother",
    description: "A hedge charm. As each knot in the cord is undone, the bleeding slows.",
  },
  {
    name: "Cream on the Sill",
    power: "Detect (a class)",
    advantages: ["Ranged"],
    focus: "the first cream of a white cow",
    maintained: false,
    description: "A farmer's hedge charm. The dish curdles on whichever side the fair folk are near.",
  },
  {
    name: "Turn the Arrow",
    power: "Force Field 8 points",
    against: "pd",
    limitations: ["Only against missiles (-1)"],
    time: "1 minute",
    endMultiplier: 4,
    focus: "an arrowhead cut from a living soldier",
    maintained: true,
    description: "A soldier's hedge charm, muttered in the ranks. It gives 8 PD against anything shot or thrown.",
  },
  {
    name: "Galvanic Thrust",
    power: "Energy Blast 3d6",
    time: "half Phase",
    endMultiplier: 12,
    trappings: [],
    description: "Lightning leaps from a pointed finger without a word of warning, and leaves the caster spent.",
    credit: "Name and casting from the text; the dice and the words are Spellwright's",
  },
  {
    name: "Servant Flame",
    slots: [
      { name: "Lamp", power: "Images", limitations: ["Only to give light (-1)"], description: "It lights a room." },
      { name: "Hearth", power: "Change Environment (doubling x2)", description: "It keeps a camp warm." },
      { name: "Dart", power: "RKA 1d6", description: "It flies at a foe and burns." },
    ],
    time: "1 Turn",
    endMultiplier: 5,
    focus: "charcoal from a lightning-struck oak",
    description: "A flame sits in the caster's palm and does one of three chores.",
  },
  {
    name: "Thunder in Waiting",
    power: "Energy Blast 2½d6",
    stored: "delayed",
    focus: "rain caught during a storm at sea",
    description: "The caster swallows a thunderclap and holds it behind their teeth until it is wanted.",
  },
  {
    name: "Bramble Snare",
    power: "Entangle 1d6",
    stored: "trigger",
    trigger: "crush the blackthorn bud underfoot",
    focus: "a blackthorn bud from a gallows hill",
    description: "Thorns burst from the ground and wind around one foe's legs.",
  },
  {
    name: "Second Wind Cordial",
    power: "Aid 1d6",
    stored: "trigger",
    trigger: "break the seal and drink",
    restoresEnd: "1d6 * 2",
    focus: "honey from a mountain hive",
    description: "Strength bottled on a quiet day. Each point rolled gives back 2 END.",
  },
  {
    name: "Heron's Road",
    power: 'Flight 6"',
    time: "5 minutes",
    endMultiplier: 3,
    focus: "a flight feather from a living heron",
    maintained: true,
    description: "The caster rises and rows through the air, 12 m a Phase, until their breath gives out.",
  },
  {
    name: "The Far Basin",
    power: "Clairsentience",
    advantages: ["Increased Range"],
    limitations: ["Concentration (0 DCV; unaware)", "Focus (bulky)"],
    focus: "a basin of quicksilver",
    assistants: 1,
    maintained: true,
    sideEffect: "The basin flares, and the caster is blind for as many Segments as the dice show.",
    sideEffectDice: "6d6",
    description: "While a helper holds the basin steady, it shows a distant place. Most casters must Push for it.",
  },
  {
    name: "Unseat the Stones",
    power: "RKA 2d6",
    against: "pd",
    advantages: ["Area Of Effect (one hex)"],
    limitations: ["Only against masonry (-1)", "Incantations (complex)"],
    time: "6 hours",
    ritual: 3,
    focus: "a chip from the wall's own quarry",
    description: "Three wizards who can bear each other's company remind a wall that it was once a hillside.",
  },
];

export const starterSpells = catalogue({
  system: "fitz",
  spell: spellSchema,
  spells: onFirstUse(designs, (design) => spellSchema.parse({ credit: OURS, ...design })),
  dialect,
});
