import assert from "node:assert/strict";
import { on, once } from "node:events";
import { inflateRawSync } from "node:zlib";
import { WebSocket } from "ws";
import { seededDie } from "../dist/lib/dice.js";
import { createGame } from "../dist/lib/engine.js";
import { Store } from "../dist/lib/store.js";
import { inTemporaryFolder } from "./support/folder.js";
import { CLI, serving } from "./support/process.js";
import { accepted } from "./support/skillset-game.js";
import { amount, atMost } from "./support/table.js";
import { engine, scriptedFight, seatsAt } from "./support/table-script.js";

const ENTRIES = 20_000;
const SPELLS = 50_000;
const AT_A_TIME = 5000;

/** The names are random, since numbered ones would compress far better than real ones. */
function addSpells(game) {
  const die = seededDie(1);
  const name = () => Array.from({ length: 12 }, () => String.fromCharCode(96 + die(26))).join("");
  for (let added = 0; added < SPELLS; added += AT_A_TIME) {
    const spells = Array.from({ length: AT_A_TIME }, () => ({ name: name(), skill: "alchemy", level: die(5) }));
    accepted(game.play({ do: "add-spells", system: "skillset", spells }));
  }
}

/** A join is sent only the end of the log, so that is a fight, and the rest is quick to make. */
function campaign(hasSpells) {
  const { setting, turns } = scriptedFight(0, 200);
  const game = createGame(engine, { seed: 1 });
  for (const command of setting) accepted(game.play(command));
  const before = ENTRIES - turns.length - SPELLS / AT_A_TIME;
  while (game.log.length < before) accepted(game.play({ do: "note", text: "The road goes on." }));
  if (hasSpells) addSpells(game);
  // The dice are not the script's, so a few casts are refused.
  for (const { message } of turns) game.play(message.command);
  while (game.log.length < ENTRIES) accepted(game.play({ do: "roll", dice: "1d20" }));
  return game;
}

/** Says hello as the app does, and reads to the end of the answer. The bytes are counted on the TCP connection. */
async function greet(url, hello) {
  const socket = new WebSocket(new URL("api/socket", url));
  const [[response]] = await Promise.all([once(socket, "upgrade"), once(socket, "open")]);
  const connection = response.socket;
  socket.send(JSON.stringify({ type: "hello", pieces: true, ...hello }));
  const pieces = [];
  for await (const [bytes, isPiece] of on(socket, "message", { close: ["close"] })) {
    if (isPiece) pieces.push(bytes.subarray(1));
    if (isPiece && bytes[0] === 0) continue;
    const message = JSON.parse(isPiece ? inflateRawSync(Buffer.concat(pieces)) : bytes);
    if (message.type === "seating") continue;
    socket.close();
    return { message, kB: (connection.bytesRead + connection.bytesWritten) / 1000 };
  }
  throw new Error("the server did not answer");
}

export default function compare() {
  return inTemporaryFolder(async (folder) => {
    const store = new Store(engine, folder);
    const [plain, large] = [false, true].map((hasSpells) => seatsAt(store.create(`${hasSpells}`, campaign(hasSpells))));
    store.close();
    const { url, stop } = await serving(CLI, "--data", folder, "--json", "serve", "--port", "0");
    const { protocol } = await (await fetch(new URL("api/health", url))).json();

    /** The app takes its seat on one connection, and plays on a second. */
    async function join({ token }, who) {
      const first = await greet(url, { protocol, token, partial: true });
      const second = await greet(url, { protocol, token, at: first.message.to });
      assert.deepEqual([first.message.to.position, second.message.type], [ENTRIES, "update"]);
      const work = `A phone joining a campaign of 20,000 entries, until it can play: ${who}`;
      return atMost(100, { work, ours: first.kB + second.kB, unit: "kB" });
    }

    const rows = [
      await join(plain[1], "a player"),
      await join(plain[0], "the GM"),
      await join(large[1], "a player, with 50,000 spells"),
      await join(large[0], "the GM, with 50,000 spells"),
    ];
    const { message, kB } = await greet(url, { protocol, token: large[1].token });
    assert.equal(message.campaign.table.catalogue.skillset.length, SPELLS);
    await stop();
    return [...rows, amount({ work: "Those spells, fetched while it plays", ours: kB, unit: "kB" })];
  });
}
