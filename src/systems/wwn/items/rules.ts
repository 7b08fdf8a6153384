import { rule } from "../../../kit/index.ts";

export const itemRules = {
  scrolls: rule(
    "wwn.scrolls",
    "host",
    "Anyone can read a scroll, for a Main Action and no cast, and each of its spells works once. It is safe for a " +
      "reader whose Magic skill is at least the spell's level less 1. Anyone else rolls 2d6, Magic and the better " +
      "of Int and Cha against 8 plus the level: 1 or 2 short the spell fizzles, and further short it goes astray " +
      "as the GM decides. A reader who is struck or disturbed in the act wastes the spell.",
    {
      ours:
        "The spell works at the scroll's level, or else the reader's. A sheet with no Magic skill counts as " +
        "untrained, which is −1, unless it has a class that casts spells. Armor, silence and a hit earlier in the " +
        "round do not hinder reading. A scroll has to be identified first.",
    },
  ),
  items: rule(
    "wwn.items",
    "host",
    "Using a potion or a device takes a Main Action, and so does readying or stowing one. A device may have " +
      "charges. Passive benefits need no action. The bonus of magic armor adds to Armor Class, and a weapon's to " +
      "its hit roll, damage and Shock. Apprehending the Arcane Form and Sense Magic identify an item, and a " +
      "Wis/Magic check of 8 or more tells finer points. Someone with the Magic skill can instead analyse a potion " +
      "for a day, once only, with the better of Int and Wis against the difficulty of making it.",
    {
      ours:
        "An item is at hand unless it is marked as stowed, and then its modifiers do not count. Only the best " +
        "magic armor counts, and a weapon's bonus is only shown. An unidentified item's modifiers count unseen. " +
        "A potion can be drunk unidentified, and anything " +
        "else has to be identified before use. The finer points are its secret flaws. A flaw that is named as one " +
        "of spell research is enforced, and a secret one becomes known when it comes into play. A day of " +
        "analysis is rolled at once, and the log offers to pass it.",
    },
  ),
};
