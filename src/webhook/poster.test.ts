import { once } from "node:events";
import { createServer } from "node:http";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { bertoz, mira, temporaryCli } from "../../test/cli.ts";
import { engine } from "../../test/engine.ts";
import { channelWithWebhook } from "../../test/webhook.ts";
import { Store } from "../store/index.ts";
import { Poster } from "./poster.ts";

const POST = /^POST/;

/** A campaign whose webhook is set. The clock stands still until `later` moves it, at Discord too. */
async function posting(options?) {
  vi.useFakeTimers({ toFake: ["Date"] });
  onTestFinished(() => void vi.useRealTimers());
  const { discord, channel, hook } = await channelWithWebhook(options);
  const store = new Store(engine, temporaryCli().data);
  onTestFinished(() => store.close());
  const saved = store.create("Camp");
  const play = (command) => expect(saved.play(command)).toMatchObject({ status: "accepted" });
  const note = (...texts) => {
    for (const text of texts) play({ do: "note", text, hidden: false });
  };
  play({ do: "add", casters: [bertoz, mira] });
  note("Before the paste");
  const another = () => new Poster(store.campaign().webhook);
  const poster = another();
  await poster.set(hook.url);
  return {
    ...{ discord, channel, hook, poster, another, play, note },
    texts: () => channel.messages.map(({ text }) => text),
    posts: () => discord.requests.filter(({ method }) => method === "POST"),
    later: (milliseconds) => vi.setSystemTime(Date.now() + milliseconds),
  };
}

describe("what is posted", () => {
  it("is each result since the paste, once, in a message that mentions nobody and shows no embed", async () => {
    const { discord, poster, play, texts, posts } = await posting();
    play({ do: "cast", caster: "Bertoz", spell: "Cure" });
    expect(await poster.post()).toBeUndefined();
    await poster.post();
    expect(texts()).toEqual([expect.stringMatching(/Bertoz.*Cure/)]);
    expect(posts()).toMatchObject([{ query: { wait: "true" }, body: { allowed_mentions: { parse: [] }, flags: 4 } }]);
    expect(await poster.status()).toMatchObject({ name: "Captain Hook", state: "posting", missed: 0 });
    expect(discord.violations).toEqual([]);
  });

  it("keeps users' text as text", async () => {
    const { channel, poster, note } = await posting();
    note("@everyone **run** <@123456789012345678>");
    await poster.post();
    expect(channel.text).toContain("\\*\\*run\\*\\*");
    expect(channel.text).not.toMatch(/@everyone|<@\d/);
  });

  it("table.secrets: has no hidden caster, foe's number, secret roll or GM's note", async () => {
    const { channel, poster, play, note, posts } = await posting();
    const creatures = [{ name: "Ghoul", system: "wwn", hitDice: 2, hp: 797 }];
    play({ do: "add", casters: [{ ...bertoz, name: "Secret spy", hidden: true, gmNotes: "Secret aim" }], creatures });
    play({ do: "cast", caster: "Secret spy", spell: "Cure" });
    play({ do: "note", text: "Secret aside" });
    play({ do: "undo" });
    play({ do: "roll", dice: "1d2+790", hidden: true });
    await poster.post();
    expect(posts()).toEqual([]);
    play({ do: "hit", caster: "Ghoul", damage: 3 });
    note("Secret spy is watching");
    await poster.post();
    expect(channel.text).toMatch(/Ghoul[\s\S]*omeone is watching/);
    expect(channel.bytes).not.toMatch(/secret|79\d/i);
  });

  it("table.secrets: leaves out a caster who was hidden while the result waited", async () => {
    const { channel, poster, play, note } = await posting();
    play({ do: "cast", caster: "Bertoz", spell: "Cure" });
    note("Dawn");
    play({ do: "hide", caster: "Bertoz" });
    await poster.post();
    expect(channel.text).toBe("Dawn");
  });

  it("is no preparation, nor its undoing, but is a result's undoing", async () => {
    const { poster, play, note, texts } = await posting();
    play({ do: "edit", caster: "Mira", sheet: { notes: "Tall" } });
    for (const command of ["undo", "redo"]) play({ do: command });
    await poster.post();
    note("Dawn");
    await poster.post();
    play({ do: "undo" });
    await poster.post();
    expect(texts()).toEqual(["Dawn", "Undone: Dawn"]);
  });

  it("is no import of several sheets, but is a plan that plays", async () => {
    const { poster, play, texts } = await posting();
    const edit = { do: "edit", caster: "Mira", sheet: { notes: "Tall" } };
    play({ do: "plan", steps: [edit, { do: "add", casters: [{ ...bertoz, name: "Odo" }] }] });
    await poster.post();
    expect(texts()).toEqual([]);
    play({
      do: "plan",
      steps: [
        { do: "cast", caster: "Odo", spell: "Cure" },
        { do: "pass", time: "1h" },
      ],
    });
    await poster.post();
    expect(texts()).toEqual([expect.stringContaining("Odo casts Cure")]);
  });

  it("is nothing that was played during a pause", async () => {
    const { poster, note, texts } = await posting();
    await poster.pause(true);
    note("A trial");
    await poster.post();
    await poster.pause(false);
    note("Dawn");
    await poster.pause(false);
    await poster.post();
    expect(texts()).toEqual(["Dawn"]);
  });

  it("goes to the thread that the address names", async () => {
    const { channel, hook, poster, note } = await posting();
    const thread = channel.thread("rolls");
    await poster.set(`${hook.url}?thread_id=${thread.id}`);
    note("Dawn");
    await poster.post();
    expect([thread.text, channel.text]).toEqual(["Dawn", ""]);
  });

  it("is divided where it is longer than a message, and loses no word", async () => {
    const { discord, poster, note, texts } = await posting();
    const long = Array.from({ length: 300 }, (_, index) => `*${index}*`).join(" ");
    note(long);
    await poster.post();
    expect(texts()).toHaveLength(2);
    expect(texts().join(" ").replaceAll("\\", "")).toBe(long);
    expect(discord.violations).toEqual([]);
  });

  it("is only the end of a long backlog, in a few messages that say so", async () => {
    const { channel, poster, note } = await posting();
    note(...Array.from({ length: 30 }, (_, index) => `Number ${index + 1} ${"la ".repeat(160)}`));
    await poster.post();
    expect(channel.messages.length).toBeLessThanOrEqual(5);
    expect(channel.text).toMatch(/^\*Earlier results were not posted/);
    // 14 of these fit in 7,000 characters.
    expect(channel.text.match(/(?<=Number )\d+/g)).toEqual(Array.from({ length: 14 }, (_, at) => `${at + 17}`));
  });

  it("is nothing that has waited over an hour", async () => {
    const { poster, note, texts, later } = await posting();
    note("Last week");
    later(3_600_001);
    note("Dawn");
    await poster.post();
    expect(texts()).toEqual([expect.stringMatching(/^\*Earlier results[^\n]*\n\nDawn$/)]);
  });
});

describe("when Discord is in trouble", () => {
  it("results wait out an outage and a restart, and then arrive in order", async () => {
    const { discord, poster, another, note, texts, later } = await posting();
    await discord.down();
    note("One");
    const waits = [];
    for (let tries = 0; tries < 7; tries++) later(waits[waits.push(await poster.post()) - 1]);
    expect(waits).toEqual([2000, 4000, 8000, 16_000, 32_000, 60_000, 60_000]);
    expect(await poster.status()).toMatchObject({ state: "waiting" });
    note("Two");
    await discord.up();
    await another().post();
    expect(texts()).toEqual(["One\n\nTwo"]);
    expect(await poster.status()).toMatchObject({ state: "posting", missed: 0 });
  });

  it("a 429 is waited out by everybody, and loses and doubles nothing", async () => {
    const { discord, poster, another, note, texts, later } = await posting();
    discord.fail(POST, { status: 429, retryAfter: 30 });
    note("One");
    expect(await poster.post()).toBe(30_000);
    note("Two");
    later(29_000);
    await another().test();
    expect(texts()).toEqual([]);
    later(1000);
    await poster.post();
    expect(texts()).toEqual(["One", expect.stringContaining("will post"), "Two"]);
    expect(discord.violations).toEqual([]);
  });

  it("a spent rate limit is waited out with no 429", async () => {
    const { discord, poster, note, texts, later } = await posting({ rateLimit: { requests: 3, seconds: 2 } });
    for (const text of ["One", "Two", "Three"]) {
      note(text);
      await poster.post();
    }
    later(2000);
    await poster.post();
    expect(texts()).toEqual(["One", "Two", "Three"]);
    expect(discord.requests.filter(({ status }) => status !== 200)).toEqual([]);
  });

  it.each([
    ["a lost answer", (discord) => discord.loseAnswer(POST), ["One"]],
    ["a 502", (discord) => discord.fail(POST, { status: 502 }), []],
    ["a refusal", (discord) => discord.fail(POST, { status: 400 }), []],
  ])("after %s a message is not sent again, and the channel and the GM are told", async (_, fault, arrived) => {
    const { discord, poster, note, texts, later } = await posting();
    fault(discord);
    for (const text of ["One", "Two", "Three"]) {
      note(text);
      await poster.post();
      later(2000);
    }
    expect(texts()).toEqual([...arrived, expect.stringMatching(/^\*A result may be missing.*\n\nTwo$/), "Three"]);
    expect(await poster.status()).toMatchObject({ state: "posting", missed: 1 });
    await poster.test();
    expect(await poster.status()).toMatchObject({ missed: 0 });
  });

  it("two posters post each result once, and neither overtakes the other", async () => {
    const { discord, poster, another, note, texts, posts } = await posting();
    const held = discord.hold(POST);
    note("One");
    const both = Promise.all([poster.post(), another().post()]);
    await vi.waitFor(() => expect(posts()).toHaveLength(1));
    note("Two");
    await another().post();
    expect(posts()).toHaveLength(1);
    held.release();
    await both;
    expect(texts()).toEqual(["One", "Two"]);
  });

  it("a message whose sender has gone is not sent again, and holds up the next only for a while", async () => {
    const { discord, poster, another, note, posts, later } = await posting();
    const held = discord.hold(POST);
    note("One");
    const gone = poster.post();
    await vi.waitFor(() => expect(posts()).toHaveLength(1));
    note("Two");
    later(15_000);
    await another().post();
    expect(posts().map(({ body }) => body.content)).toEqual(["One", expect.stringMatching(/may be missing.*Two$/s)]);
    held.release();
    await gone;
  });

  it("a deleted webhook is never used again, and the GM is told", async () => {
    const { discord, hook, poster, note, later } = await posting();
    hook.isDeleted = true;
    note("One");
    await poster.post();
    later(60_000);
    await poster.test();
    expect(discord.requests.filter(({ status }) => status === 404)).toHaveLength(1);
    expect(await poster.status()).toMatchObject({ state: "stopped", text: expect.stringContaining("deleted") });
  });

  it("a thread that is not there stops the posting", async () => {
    const { hook, poster } = await posting();
    await poster.set(`${hook.url}?thread_id=123456789012345678`);
    await poster.test();
    expect(await poster.status()).toMatchObject({ state: "stopped", text: expect.stringContaining("thread") });
  });

  it("a redirect is not followed", async () => {
    const { discord, poster, note } = await posting();
    const redirecting = createServer(({ url }, response) =>
      response.writeHead(307, { Location: discord.local(url) }).end(),
    );
    await once(redirecting.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => void redirecting.close());
    vi.stubEnv("DISCORD_STAND_IN", `http://127.0.0.1:${redirecting.address().port}`);
    discord.requests.length = 0;
    note("One");
    await poster.post();
    expect(discord.requests).toEqual([]);
    expect(await poster.status()).toMatchObject({ state: "waiting" });
  });
});

describe("pasting", () => {
  it("an address that Discord does not know is refused, and the earlier one stays", async () => {
    const { hook, poster, note, texts } = await posting();
    await expect(poster.set(hook.url.slice(0, -1))).rejects.toThrow("Discord knows no such webhook");
    note("Dawn");
    await poster.post();
    expect(texts()).toEqual(["Dawn"]);
  });

  it("an address is taken while Discord is down, and its name is learnt later", async () => {
    const { discord, channel, poster, later } = await posting();
    await discord.down();
    await poster.set(channel.webhook("Herald").url);
    expect(await poster.status()).toMatchObject({ state: "waiting", name: undefined });
    await discord.up();
    later(2000);
    await poster.post();
    expect(await poster.status()).toMatchObject({ state: "posting", name: "Herald" });
  });
});
