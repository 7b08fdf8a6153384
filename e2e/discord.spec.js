import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startDiscord } from "../test/discord/index.ts";
import { expect, link, meter, openSheet } from "./app.js";
import { test as base, expectLink } from "./seated.js";

const HOWL = "The Howl of Light";
const POSTS = /^POST \/channels\/\d+\/messages/;

/** The hidden mage's name, and the foes' health, which stays in the 900s. Ids and nonces are longer runs of digits. */
const SECRETS = /Zzyrax|(?<![\da-f])9\d\d(?![\da-f])/;

const mage = { system: "wwn", level: 5, classes: ["high-mage"], spells: [HOWL], prepared: [HOWL] };
const CASTERS = [
  { ...mage, name: "Hale", hp: 40 },
  { name: "Tam", system: "wwn", level: 1, classes: ["healer", "warrior"], hp: 50 },
  { ...mage, name: "Zzyrax", hp: 980, side: "foes", hidden: true },
];

/** The built `spellwright discord` runs between the test's server and a stand-in for Discord. */
const test = base.extend({
  bot: async ({ server }, use) => {
    // A busy machine may take more than Discord's three seconds, which no test should time.
    const discord = await startDiscord({ answerWithin: 15_000 });
    const data = await mkdtemp(join(tmpdir(), "spellwright-"));
    const child = spawn(process.execPath, ["dist/cli/main.js", "--data", data, "discord", "--url", server.url], {
      env: {
        ...process.env,
        SPELLWRIGHT_KEY: server.key,
        SPELLWRIGHT_DISCORD_TOKEN: discord.token,
        SPELLWRIGHT_DISCORD_API: discord.api,
      },
      stdio: "ignore",
    });
    const ended = once(child, "exit");
    try {
      await discord.ready();
      const saved = () => readFile(join(data, "discord.json"), "utf8");
      const seatTokens = async () => [...(await saved()).matchAll(/"token":"([^"]+)"/g)].map(([, token]) => token);
      await use({ discord, seatTokens });
    } finally {
      child.kill();
      await ended;
      await discord.close();
      await rm(data, { recursive: true });
    }
  },
});

test("a GM and two players fight by slash commands, while a phone shows the same table", { tag: "@release" }, async ({
  bot: { discord, seatTokens },
  server,
  table,
  device,
}) => {
  for (const caster of ["Bertoz", "Sefa"]) await table.play({ do: "remove", caster });
  const creatures = [{ name: "Ghoul", system: "wwn", hitDice: 2, hp: 990 }];
  await table.play({ do: "add", casters: CASTERS, creatures });
  const seat = await table.seatFor("Tam");
  const phone = await device(seat.link);
  await expectLink(phone, "Online");
  const turn = phone.getByRole("status", { name: "Whose turn" });

  const [gm, ann, bob] = [discord.owner, discord.user("Ann"), discord.user("Bob")];
  const channel = discord.channel("table");
  const shows = (words) => expect.poll(() => channel.text).toContain(words);
  const calls = async (words) =>
    (await discord.until(() => channel.messages.find(({ text }) => text.includes(words)))).pinged;

  await test.step("the GM ties the channel and seats Ann, and Bob joins with his phone's link", async () => {
    await gm.command(channel, "table", { campaign: "The Salt Road" });
    await gm.command(channel, "seat", { who: ann, casters: "Hale" });
    await bob.command(channel, "join", { link: seat.link });
    await gm.command(channel, "do", { action: "Start combat", dice: "8, 1" });
    expect(await calls("Round 1: The party’s turn")).toEqual([ann.id, bob.id]);
    await expect(turn).toContainText("Your turn");
  });

  await test.step("Ann's cast is delivered twice, and its result meets a 429", async () => {
    const [{ value: spell }] = await ann.type(channel, "cast", { spell: "howl" });
    const targets = await ann.type(channel, "cast", { spell, target: "" });
    expect(targets.map(({ value }) => value).toSorted()).toEqual(["Ghoul", "Hale", "Tam"]);
    const limit = discord.fail(POSTS, { status: 429, times: 2 });
    await ann.command(channel, "cast", { spell, target: "Ghoul", dice: "20" }, { twice: true });
    await shows("Hale casts The Howl of Light on Ghoul");
    expect(limit.times).toBe(0);
    const refusal = await ann.command(channel, "cast", { spell, target: "Ghoul" });
    expect([refusal.isEphemeral, refusal.text]).toEqual([true, expect.stringMatching(/Refused.*Main Action/s)]);
  });

  await test.step("Bob asks to end the party's turn, and the GM's Grant is delivered twice", async () => {
    expect((await bob.command(channel, "do", { action: "End turn" })).text).toContain("Sent to the GM");
    await expect.poll(() => gm.dm.messages.at(-1)?.buttons).toEqual(["Grant", "Decline"]);
    await gm.press(gm.dm, "Grant", { twice: true });
    await shows("it is the turn of the foes");
    await expect(turn).toContainText("foes");
  });

  await test.step("the hidden mage strikes while the gateway is dropped", async () => {
    discord.gateway.drop();
    // Tam's save of 1 fails, so he takes all 12.
    const cast = await gm.command(channel, "cast", { spell: HOWL, caster: "Zzyrax", target: "Tam", dice: "12, 1" });
    expect([cast.isEphemeral, cast.text]).toEqual([true, expect.stringContaining("Zzyrax casts")]);
    expect(discord.gateway.counts).toMatchObject({ identify: 1, resume: 1 });
    await shows("out of sight");
    await expect(meter(phone, "hp")).toHaveText("38");
    await gm.command(channel, "do", { action: "End turn" });
    expect(await calls("Round 2: The party’s turn")).toEqual([ann.id, bob.id]);
  });

  await test.step("Bob heals, and Discord's answer to the post is lost", async () => {
    const loss = discord.loseAnswer(POSTS);
    await bob.command(channel, "use", { what: "healing touch", target: "Tam", dice: "7" });
    await expect(meter(phone, "hp")).toHaveText("45");
    expect((await bob.command(channel, "sheet")).text).toContain("45 of 50");
    await bob.command(channel, "undo");
    await shows("Undone");
    expect(loss.times).toBe(0);
    await expect(meter(phone, "hp")).toHaveText("38");
  });

  await test.step("the channel and the phone have each result once, and in order", async () => {
    const results = [
      /Hale casts/,
      /turn of the foes/,
      /out of sight/,
      /^(?!.*Undone).*Tam uses Healing Touch/,
      /Undone/,
    ];
    const isResult = (line) => results.some((result) => result.test(line));
    expect(channel.text.split("\n").filter(isResult)).toEqual(results.map((result) => expect.stringMatching(result)));
    expect((await table.casts()).map(({ sender }) => sender)).toEqual(["Ann", "Owner"]);
    await openSheet(phone, "Hale");
    await expect(meter(phone, "casts")).toHaveText("2");
    await link(phone, "Log").click();
    for (const result of results.slice(0, 3))
      await expect(phone.locator(".log > li", { hasText: result })).toHaveCount(1);
  });

  await test.step("only the GM is sent a secret, and nobody a token", async () => {
    expect((await gm.command(channel, "sheet", { caster: "Ghoul" })).text).toMatch(/9[78]0 of 990/);
    expect((await ann.command(channel, "sheet", { caster: "Ghoul" })).text).toContain("hurt");
    await ann.command(channel, "odds", { spell: HOWL, target: "Ghoul" });
    expect(channel.bytes).toContain("Ghoul");
    for (const { bytes } of [channel, ann, bob]) expect(bytes).not.toMatch(SECRETS);
    expect(channel.bytes).not.toMatch(/Refused|Sent to the GM|Hit points/);
    const tokens = await seatTokens();
    expect(tokens).toHaveLength(["the channel", gm, ann, bob].length);
    const sent = discord.requests.map(({ raw }) => raw).join();
    for (const secret of [...tokens, table.gmLink.split("/").at(-1), server.key, discord.token]) {
      expect(sent).not.toContain(secret);
    }
    expect(discord.violations).toEqual([]);
  });
});
