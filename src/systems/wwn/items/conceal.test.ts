import { describe, expect, it } from "vitest";
import { sharedTable } from "../../../../test/devices.ts";
import { diceFrom } from "../../../../test/properties/play.ts";
import { told } from "../../../../test/table.ts";
import { COFFIN, creature, mage } from "../../../../test/wwn.ts";

function seated() {
  const creatures = [creature("Tam", { side: "party", level: 2, hp: 12 }), creature("Orc", { hitDice: 8 })];
  const table = sharedTable([mage({ spells: ["Apprehending the Arcane Form"] })], { creatures });
  const player = table.seat("Pat", "player", ["Sefa", "Tam"]);
  function gm(...commands) {
    for (const command of commands) {
      const decision = table.cli.play(command, { dice: diceFrom(1) });
      expect(decision.status, JSON.stringify(decision.problem ?? decision.reasons)).toBe("accepted");
      table.settle();
    }
  }
  const heard = () => player.heard.join("\n");
  const seen = (name) => Object.values(player.shown.campaign.actors).find((actor) => actor.name === name);
  return { table, player, gm, heard, seen, latest: () => told(player.log.at(-1)) };
}

describe.each(["Sefa", "Tam"])("wwn.items: what players are sent of %s's items", (caster) => {
  it("has nothing of an unidentified scroll, wherever it goes, until it is identified", () => {
    const { gm, heard, seen, latest } = seated();
    const item = `Scroll of ${COFFIN}`;
    gm({ do: "gain-scroll", caster, spell: COFFIN, unidentified: true, look: "Singed vellum" });
    expect(latest()).toBe(`${caster} gains Unidentified scroll 1.`);
    expect(seen(caster).sheet.items).toMatchObject([{ name: "Unidentified scroll 1", look: "Singed vellum" }]);
    gm(
      { do: "stow", caster, item },
      { do: "hand-over", caster, item, to: "Orc" },
      { do: "hand-over", caster: "Orc", item, to: caster },
      { do: "use-item", caster, item, target: "Orc", force: "a guess" },
      { do: "undo" },
      { do: "lose-item", caster, item },
      { do: "undo" },
    );
    expect(heard()).not.toMatch(/coffin|\b\dd8\b/i);
    gm({ do: "identify", caster, item, how: "told" });
    expect(seen(caster).sheet.items[0].name).toBe(item);
  });

  it("has what an unknown potion does to its drinker, and not its name, text or difficulty", () => {
    const { gm, heard, seen } = seated();
    const effects = { results: [{ condition: "flying" }], leftToTheTable: "Secret rest" };
    const potion = { kind: "potion", unidentified: true, description: "Secret text", difficulty: 19, effects };
    gm(
      { do: "gain-item", caster, item: "Secret Brew", duration: "1 hour", ...potion },
      { do: "identify", caster, item: "Secret Brew", how: "analysis", by: "Sefa" },
      { do: "use-item", caster, item: "Secret Brew" },
    );
    expect(seen(caster).under).toMatchObject([{ name: "An unknown effect", conditions: ["flying"] }]);
    gm({ do: "pass", time: "2h" });
    expect(heard()).not.toMatch(/Secret [Brt]|difficulty|19 or more/);
  });

  it("has no sign of a secret flaw", () => {
    const { gm, heard, player, table } = seated();
    const flaws = [{ name: "Cursed", text: "It whispers", secret: true }];
    gm({ do: "gain-item", caster, item: "Wand", spells: [COFFIN], charges: 3, flaws });
    expect(player.plays({ do: "use-item", caster, item: "Wand" }).status).toBe("accepted");
    table.settle();
    gm({ do: "hand-over", caster, item: "Wand", to: caster === "Tam" ? "Sefa" : "Tam" });
    expect(heard()).toContain("has 2 charges left");
    expect(heard()).not.toMatch(/cursed|whispers|flaws|concealed/i);
  });

  it("has the bite of a secret flaw that has a rule, when the player uses the item", () => {
    const { gm, player, table, seen } = seated();
    gm({ do: "gain-item", caster, item: "Wand", spells: [COFFIN], flaws: [{ name: "Backlash", secret: true }] });
    player.plays({ do: "use-item", caster, item: "Wand" });
    table.settle();
    expect(seen(caster).sheet.strain).toBeGreaterThan(0);
    expect(seen(caster).sheet.items[0].flaws).toEqual([{ name: "Backlash" }]);
  });

  it("does not tell that a known item has an unknown namesake", () => {
    const { gm, seen, latest } = seated();
    const tonic = { do: "gain-item", caster, item: "Tonic", kind: "potion" };
    gm({ ...tonic, unidentified: true }, tonic);
    expect(seen(caster).sheet.items.map(({ name }) => name)).toEqual(["Unidentified potion 1", "Tonic"]);
    expect(latest()).not.toContain("Unidentified");
  });

  it("comes only by the GM's word", () => {
    const { player } = seated();
    const commands = [
      { do: "gain-scroll", caster, spell: COFFIN },
      { do: "gain-item", caster, item: "Wand" },
      { do: "edit", caster, sheet: { items: [{ name: "Wand" }] } },
    ];
    expect(commands.map((command) => player.plays(command).status)).toEqual(["requested", "requested", "requested"]);
  });
});

it("wwn.items: players are sent nothing of a foe's items", () => {
  const { gm, heard } = seated();
  gm({ do: "gain-item", caster: "Orc", item: "Skull Wand" }, { do: "stow", caster: "Orc", item: "Skull Wand" });
  expect(heard()).not.toContain("Skull");
});

describe("wwn.items: an unidentified item's modifiers count, and no number that players read shows them", () => {
  const ring = (modifiers) => ({ do: "gain-item", caster: "Tam", item: "Ring", unidentified: true, modifiers });
  const bolt = { do: "gain-item", item: "Rod", effects: { attack: { kind: "ranged" }, results: [{ damage: 1 }] } };

  /** The latest entry as the player has it, and as the GM does. */
  function after(...commands) {
    const { gm, player, table } = seated();
    const master = table.seat("Gil", "gm");
    gm(...commands);
    return [player.log.at(-1), master.log.at(-1)];
  }
  // Ids differ from one table to the next.
  const shown = ({ rolls, events }) => JSON.stringify({ rolls, events }).replace(/[0-9a-f]{16}/g, "");

  it.each([
    // Tam saves on 14, and has an Armor Class of 10.
    ["saves", [{ do: "saving-throw", caster: "Tam", kind: "luck" }], 20, 11],
    [
      "attack",
      [
        { ...bolt, caster: "Tam" },
        { do: "use-item", caster: "Tam", item: "Rod", target: "Orc" },
      ],
      20,
      7,
    ],
    [
      "ac",
      [
        { ...bolt, caster: "Sefa" },
        { do: "use-item", caster: "Sefa", item: "Rod", target: "Tam" },
      ],
      1,
      10,
    ],
  ])("for %s", (name, commands, decisive, close) => {
    const play = (modifiers, roll) =>
      after(ring(modifiers), ...commands.slice(0, -1), { ...commands.at(-1), rolls: [roll] });
    const [[plain], [seen, whole]] = [play({}, decisive), play({ [name]: 3 }, decisive)];
    expect(shown(seen)).toEqual(shown(plain));
    expect(told(whole)).toContain("Unknown to the players");
    expect(told(play({ [name]: 3 }, close)[0])).not.toBe(told(play({}, close)[0]));
  });

  it("for initiative", () => {
    const fight = (modifiers, party) => after(ring(modifiers), { do: "start-combat", rolls: [party, 4] });
    const [[plain], [seen, whole]] = [fight({}, 8), fight({ initiative: 3 }, 8)];
    expect(shown(seen)).toEqual(shown(plain));
    expect(told(whole)).toContain("Unknown to the players, Ring gives +3 to initiative.");
    // 2 loses to the foes' 4, and 2 + 3 wins as 8 does.
    expect(told(fight({}, 2)[0])).not.toBe(told(plain));
    expect(told(fight({ initiative: 3 }, 2)[0])).toBe(told(plain));
  });
});
