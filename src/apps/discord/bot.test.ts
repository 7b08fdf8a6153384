import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { botAtTable } from "../../../test/bot.ts";
import { bertoz, mira, temporaryCli } from "../../../test/cli.ts";
import { engine } from "../../../test/engine.ts";
import { Saved } from "./saved.ts";

const sefa = { ...engine.systems.find(({ id }) => id === "wwn").example, system: "wwn" };
const POSTS = /^POST \/channels\/\d+\/messages/;
const CURE = { spell: "Cure" };
/** One casting leaves too much Burn for a second. */
const novice = { ...bertoz, skills: { alchemy: 3 } };

async function party(casters = [novice, mira]) {
  const table = await botAtTable(casters, { Ann: casters[0].name, Bob: casters[1].name });
  await table.discord.until(() => table.count("has a seat") === 2);
  return { ...table, ann: table.users.Ann, bob: table.users.Bob };
}

const names = (choices) => choices.map(({ value }) => value);

describe("playing by slash commands", () => {
  it("posts a cast to the channel once, and keeps a refusal and a sheet to the asker", async () => {
    const { ann, bob, channel, shows, count, played } = await party();
    await ann.command(channel, "cast", { spell: "cure" });
    await shows("Bertoz casts Cure");
    expect(ann.sees(channel).filter(({ text }) => text.includes("casts Cure"))).toHaveLength(1);
    const [refusal, sheet] = [await ann.command(channel, "cast", CURE), await ann.command(channel, "sheet")];
    expect(refusal).toMatchObject({ isEphemeral: true, text: expect.stringMatching(/Refused.*Alchemy 3/s) });
    expect(sheet).toMatchObject({ isEphemeral: true, text: expect.stringMatching(/Bertoz.*Burn/s) });
    expect(
      bob
        .sees(channel)
        .map(({ text }) => text)
        .join(),
    ).not.toContain("Alchemy 3");
    expect([count("casts Cure"), (await played()).length]).toEqual([1, 1]);
  });

  it("answers /odds and /when, and takes a cast back with /undo", async () => {
    const { ann, channel, shows, played } = await party();
    await ann.command(channel, "cast", CURE);
    expect((await ann.command(channel, "when", CURE)).text).toMatch(/Bertoz: Cure.*18:00|19:00/s);
    expect((await ann.command(channel, "when")).text).toContain("full strength");
    await ann.command(channel, "undo");
    await shows("Undone");
    expect((await ann.command(channel, "odds", CURE)).text).toContain("100%");
    expect((await played()).map((command) => command.do)).toEqual(["cast", "undo"]);
  });

  it("posts neither an edit nor its undoing, but posts a result's", async () => {
    const { gm, channel, inTheApp, shows, count } = await party();
    await inTheApp({ do: "edit", caster: "Mira", sheet: { notes: "Tall" } });
    for (const command of ["undo", "redo"]) await gm.command(channel, "do", { action: command });
    await inTheApp({ do: "roll", dice: "1d6" });
    await shows("rolls");
    await inTheApp({ do: "undo" });
    await shows("Undone");
    expect([count("Undone"), count("Redone"), count("Mira")]).toEqual([1, 0, 0]);
  });

  it("reads the campaign once while somebody types, and again only after it has changed", async () => {
    const { ann, channel, inTheApp, shows } = await party();
    const calls = vi.spyOn(globalThis, "fetch");
    onTestFinished(() => calls.mockRestore());
    const reads = () => calls.mock.calls.filter(([url]) => /\/api\/campaigns\/\d+$/.test(String(url))).length;
    for (const spell of ["", "c", "cu"]) await ann.type(channel, "cast", { spell });
    await inTheApp({ do: "edit", caster: "Bertoz", sheet: { name: "Bert" } });
    await inTheApp({ do: "roll", dice: "1d6" });
    await shows("rolls");
    expect(reads()).toBe(1);
    expect(names(await ann.type(channel, "cast", { spell: "cu" }))).toContain("Cure");
    expect(reads()).toBe(2);
  });

  it("finds which of the GM's casters has a spell, and takes typed dice and details", async () => {
    const { gm, channel, played, shows } = await party();
    const choices = await gm.type(channel, "cast", { spell: "scor" });
    expect(choices).toEqual([{ name: expect.stringMatching(/^Scorch │ Mira/), value: "Scorch" }]);
    // Discord sends the label once the line has been edited.
    await gm.command(channel, "cast", { spell: choices[0].name, details: "Level = 1", dice: "6" });
    await gm.command(channel, "do", { action: "Pass time", details: "2 hours; activity: rest" });
    expect(await played()).toMatchObject([
      { do: "cast", caster: "Mira", spell: "Scorch", level: 1 },
      { do: "pass", time: "2 hours", activity: "rest" },
    ]);
    await shows("6 on 1d6 (typed)");
  });

  it("offers targets one after another, and mentions only the player whose turn it is", async () => {
    const { discord, gm, ann, channel, inTheApp } = await party([sefa, { ...bertoz, side: "foes" }]);
    await gm.command(channel, "foes", { line: "Ghoul, HD 2", caster: "Sefa" });
    await inTheApp({ do: "add", creatures: [{ name: "Gort, the Old", system: "wwn", hitDice: 2 }] });
    const spell = "The Coruscating Coffin";
    expect(names(await ann.type(channel, "cast", { spell, target: "g" }))).toEqual(["Ghoul", "Gort, the Old"]);
    expect(names(await ann.type(channel, "cast", { spell, target: "gort, the old, g" }))).toEqual([
      "Gort, the Old, Ghoul",
    ]);
    await gm.command(channel, "do", { action: "start-combat", dice: "8, 1" });
    await discord.until(() => channel.text.includes("The party’s turn"));
    expect(channel.messages.at(-1).pinged).toEqual([ann.id]);
  });

  it("says which spell is nearest to a slip, and takes no stray words for a target", async () => {
    const { gm, channel, played } = await party();
    expect((await gm.command(channel, "cast", { spell: "Scrotch" })).text).toContain('did you mean "Scorch"');
    expect((await gm.command(channel, "cast", { ...CURE, details: "psuh" })).text).toContain("no detail");
    expect((await gm.command(channel, "do", { action: "zap", target: "Mira" })).text).toContain('no action "zap"');
    expect(await played()).toEqual([]);
  });

  it("serves a system that the campaign carries", async () => {
    const text = readFileSync("examples/systems/bees.yaml", "utf8");
    const example = { name: "Hazel", system: "bees", hives: 2, charms: ["Sweeten Temper"] };
    const table = await botAtTable([example], { Ann: example.name }, [{ do: "store-system", text }]);
    const [{ value }] = await table.users.Ann.type(table.channel, "cast", { spell: "" });
    await table.users.Ann.command(table.channel, "cast", { spell: value, details: "Bees sent: 2", dice: "6" });
    await table.shows(value);
    expect(await table.played()).toMatchObject([{ do: "cast", caster: example.name, spell: value }]);
  });

  it("uses a button by a part of its name, and shows users' text as text", async () => {
    const name = "@everyone **Bo** <@1>";
    const { ann, channel, shows, inTheApp } = await party([{ ...bertoz, name }, mira]);
    await inTheApp({ do: "add-button", caster: name, name: "# Lucky coin", dice: "1d6" });
    expect(names(await ann.type(channel, "use", { what: "coin" }))).toEqual(["# Lucky coin"]);
    await ann.command(channel, "use", { what: "coin" });
    await shows("Lucky coin");
    expect(channel.messages.at(-1)).toMatchObject({ pinged: [], mentioned: [] });
    expect(channel.messages.at(-1).content).toContain("\\*\\*Bo\\*\\*");
  });

  it("puts a roll down to a player's caster only if it is clear which", async () => {
    const { gm, ann, channel, played } = await party();
    await ann.command(channel, "roll", { dice: "d6" });
    await gm.command(channel, "seat", { who: ann, casters: "Bertoz, Mira" });
    await ann.command(channel, "roll", { dice: "d6" });
    await ann.command(channel, "roll", { dice: "d6", caster: "mira" });
    expect((await played()).map(({ caster }) => caster)).toEqual(["Bertoz", undefined, "Mira"]);
  });

  it("shows a secret roll to the GM alone", async () => {
    const { gm, ann, channel, shows } = await party();
    const secret = await gm.command(channel, "roll", { dice: "1d1000", total: "987", label: "Ambush", secret: true });
    await ann.command(channel, "roll", { dice: "2d6", total: "7" });
    await shows("Bertoz rolls 7");
    expect(secret.text).toContain("987");
    expect(channel.bytes).not.toMatch(/\b987\b|Ambush/);
  });
});

describe("a request", () => {
  async function asked() {
    const table = await party();
    const reply = await table.ann.command(table.channel, "do", { action: "pass", details: "1 hour" });
    return { ...table, reply, reachesTheGm: () => table.discord.until(() => table.gm.dm.text.includes("Ann asks")) };
  }

  it("reaches the GM alone, and counts once however often Grant is pressed", async () => {
    const { discord, gm, channel, played, reachesTheGm } = await asked();
    await reachesTheGm();
    await Promise.all([gm.press(gm.dm, "Grant"), gm.press(gm.dm, "Grant")]);
    await discord.until(() => gm.dm.messages[0].buttons.length === 0);
    expect([await played(), channel.text.includes("Ann asks")]).toMatchObject([[{ do: "pass" }], false]);
    expect(gm.dm.text).toContain("Granted");
  });

  it("is declined to its asker, also from the app and across a restart", async () => {
    const { discord, gm, ann, api, stop, start, reachesTheGm } = await asked();
    await reachesTheGm();
    await stop();
    await api("DELETE", `/requests/${(await api("GET", "/requests")).requests[0].id}`, { why: "Not now" });
    await start();
    await discord.until(() => ann.dm.text.includes("Not now"));
    await gm.press(gm.dm, "Grant");
    await discord.until(() => gm.dm.text.includes("Answered or withdrawn already"));
    expect(gm.dm.messages).toHaveLength(1);
  });

  it("is declined in several messages if the reason is too long for one", async () => {
    const { discord, ann, api } = await asked();
    const why = `${"Not now. ".repeat(300)}Tomorrow.`;
    await api("DELETE", `/requests/${(await api("GET", "/requests")).requests[0].id}`, { why });
    await discord.until(() => ann.dm.text.includes("Tomorrow."));
    expect(ann.dm.text.match(/now\./g)).toHaveLength(300);
  });

  it("can be withdrawn", async () => {
    const { discord, ann, channel, api, reply } = await asked();
    await ann.press(channel, "Withdraw");
    await discord.until(() => reply.text.includes("Withdrawn"));
    expect(await api("GET", "/requests")).toEqual({ requests: [] });
  });

  it("waits behind a button for a GM who takes no direct messages, and for nobody else", async () => {
    const { discord, gm, ann, bob, channel, shows, played } = await party();
    gm.hasClosedDms = true;
    await ann.command(channel, "do", { action: "sleep" });
    await shows("I have a message for you");
    await bob.press(channel, "Show me");
    await gm.press(channel, "Show me");
    await discord.until(
      () => gm.sees(channel).some(({ text }) => text.includes("Ann asks")) && bob.bytes.includes("Nothing waits"),
    );
    await gm.press(channel, "Show me");
    await discord.until(() => gm.sees(channel).filter(({ text }) => text.includes("Ann asks")).length === 2);
    await gm.press(channel, "Grant");
    await discord.until(() => gm.bytes.includes("Granted"));
    expect([bob.bytes.includes("Ann asks"), channel.bytes.includes("Ann asks")]).toEqual([false, false]);
    expect(await played()).toMatchObject([{ do: "sleep" }]);
  });

  it("for a roll goes to the player who rolls real dice, and /roll answers it", async () => {
    const foe = { ...sefa, name: "Witch", side: "foes" };
    const { discord, server, gm, ann, channel, api, shows } = await party([sefa, foe]);
    const { token } = await api("POST", "/seats", { name: "Phone", role: "player", casters: ["Sefa"] });
    const phone = await server.open();
    phone.send({ type: "hello", protocol: 2, token, ownDice: true });
    await phone.next("snapshot");
    await ann.command(channel, "join", { link: ` http://elsewhere.invalid/#/join/${token} ` });
    await gm.command(channel, "cast", { spell: "coffin", caster: "Witch", target: "Sefa" });
    await discord.until(() => ann.dm.text.includes("1d20"));
    await ann.command(channel, "roll", { dice: "d20", total: "19" });
    await shows("19 on 1d20");
  });
});

describe("seats", () => {
  it("are the GM's to give, as the campaign is the owner's to choose", async () => {
    const { discord, gm, ann, bob, channel, api } = await party();
    const [stranger, elsewhere] = [discord.user("Eve", { isAdministrator: true }), discord.channel("other")];
    expect(await stranger.type(elsewhere, "table", { campaign: "" })).toEqual([]);
    expect((await stranger.command(elsewhere, "table", { campaign: "Camp" })).text).toContain("Only the bot's owner");
    expect((await stranger.command(channel, "sheet")).text).toContain("no seat");
    expect((await ann.command(channel, "seat", { who: stranger, role: "GM" })).text).toContain("Only the GM");
    await gm.command(channel, "seat", { who: bob, role: "No seat" });
    expect((await bob.command(channel, "sheet")).text).toContain("no seat");
    await gm.command(channel, "table", { stop: true });
    expect((await api("GET", "/seats")).seats.map(({ name }) => name)).toEqual(["GM"]);
  });

  it("move with their campaign to another channel, and are kept where only their owner can read them", async () => {
    const { discord, gm, ann, channel, file } = await party();
    const next = discord.channel("next");
    await gm.command(next, "table", { campaign: "camp" });
    await ann.command(next, "cast", CURE);
    await discord.until(() => next.text.includes("casts Cure"));
    expect([channel.text.includes("casts Cure"), statSync(file).mode & 0o077]).toEqual([false, 0]);
  });
});

describe("starting and stopping", () => {
  it("says what a private channel needs, and ties nothing to it", async () => {
    const { discord, gm, channel } = await party();
    const locked = discord.channel("private", { mayPost: false });
    expect((await gm.command(locked, "table", { campaign: "Camp" })).text).toContain("may not post");
    expect((await gm.command(channel, "table")).text).toContain("is played here");
  });

  it("lets one bot at a time have a data folder", async () => {
    const file = join(temporaryCli().data, "discord.json");
    const unlock = await new Saved(file).lock();
    await expect(new Saved(file).lock()).rejects.toThrow("running already");
    await unlock();
    await (await new Saved(file).lock())();
  });
});

describe("when Discord falters", () => {
  it("a repeated delivery, a 429 and a lost acknowledgement play and post once", async () => {
    const { discord, ann, channel, shows, count, played } = await party();
    discord.fail(POSTS, { status: 429, times: 2 });
    discord.loseAnswer(/callback/);
    await ann.command(channel, "roll", { dice: "1d6", label: "first" }, { twice: true });
    await ann.command(channel, "roll", { dice: "1d6", label: "second" });
    await shows("for second");
    expect([count("for first"), (await played()).length]).toEqual([1, 2]);
  });

  it("a post whose answer never came is not repeated, even after a restart and when its nonce is forgotten", async () => {
    const { discord, inTheApp, shows, count, stop, start, reported } = await party();
    const losing = discord.loseAnswer(POSTS, { times: 1000 });
    await inTheApp({ do: "roll", dice: "1d6", label: "first" });
    await discord.until(() => reported.length > 0);
    await stop();
    losing.times = 0;
    discord.age(10 * 60_000);
    await start();
    await inTheApp({ do: "roll", dice: "1d6", label: "second" });
    await shows("for second");
    expect(count("for first")).toBe(1);
  });

  it("play goes on while it is down, and the channel catches up in order", async () => {
    const { discord, ann, channel, inTheApp, shows, reported } = await party();
    await discord.down();
    for (const label of ["first", "second"]) await inTheApp({ do: "roll", dice: "1d6", label });
    await discord.until(() => reported.length > 0);
    await discord.up();
    await discord.ready();
    await ann.command(channel, "roll", { dice: "1d6", label: "third" });
    await shows("for third");
    expect(channel.text.match(/for \w+/g)).toEqual(["for first", "for second", "for third"]);
  });

  it("a command that is acknowledged too late is not carried out", async () => {
    const { discord, ann, channel, played, reported } = await party();
    const slow = discord.hold(/callback/);
    void ann.command(channel, "cast", CURE).catch(() => {});
    await discord.until(() => slow.times === 0);
    discord.age(60_000);
    slow.release();
    await discord.until(() => reported.length > 0);
    await ann.command(channel, "roll", { dice: "1d6" });
    expect(await played()).toMatchObject([{ do: "roll" }]);
  });

  it("the asker sees a result that the bot may not post, and the channel gets it once the bot may", async () => {
    const { discord, ann, channel, inTheApp, shows, reported } = await party();
    channel.mayPost = false;
    await inTheApp({ do: "roll", dice: "1d6" });
    await discord.until(() => reported.length > 0);
    expect((await ann.command(channel, "cast", CURE)).text).toContain("casts Cure");
    channel.mayPost = true;
    await shows("casts Cure");
  });
});
