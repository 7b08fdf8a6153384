import assert from "node:assert/strict";
import { once } from "node:events";
import { request } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout } from "node:timers/promises";
import { quantile } from "d3-array";
import { seededDie } from "../dist/lib/dice.js";
import { writeCampaignFile } from "../dist/lib/formats.js";
import { Store } from "../dist/lib/store.js";
import { longCampaign } from "./support/app-campaign.js";
import { connectTable } from "./support/devices.js";
import { inTemporaryFolder } from "./support/folder.js";
import { CLI, serving } from "./support/process.js";
import { accepted } from "./support/skillset-game.js";
import { atMost, closeTo } from "./support/table.js";
import { engine, scriptedFight, seatsAt } from "./support/table-script.js";

const RELAY = join(import.meta.dirname, "support/relay.js");
const TABLES = 200;
/** The tables share this many scripts. */
const FIGHTS = 20;
/** For each side. The first is a warm-up, and each of the others has an upload. */
const ROUNDS = 4;
/** In a round, each table sends this many commands and each device one heartbeat. */
const SECONDS = 10;
const UPLOAD_BYTES = 40e6;

function tablesIn(folder) {
  const fights = Array.from({ length: FIGHTS }, (_, seed) => scriptedFight(seed, ROUNDS * SECONDS));
  const store = new Store(engine, folder);
  const tables = Array.from({ length: TABLES }, (_, number) => {
    const { setting, turns } = fights[number % FIGHTS];
    const saved = store.create(`Table ${number}`);
    for (const command of setting) accepted(saved.play(command));
    return { turns, seats: seatsAt(saved) };
  });
  store.close();
  return tables;
}

/** Each cast in this log is undone, so the same ones can come again under new ids, before the fight starts. */
function largeFile() {
  const { name, state, log } = JSON.parse(longCampaign(100).file);
  const played = log.slice(log.findIndex(({ command }) => command.do === "add") + 1, -1);
  const times = Math.ceil(UPLOAD_BYTES / JSON.stringify(played).length);
  const again = Array.from({ length: times }, (_, time) =>
    played.map((entry) => ({ ...entry, id: `${entry.id}-${time}`, undoes: entry.undoes && `${entry.undoes}-${time}` })),
  );
  return Buffer.from(
    [...writeCampaignFile({ name, campaign: state, log: [...log.slice(0, -1), ...again.flat(), log.at(-1)] })].join(""),
  );
}

async function seat(scripts, { url }, protocol, relayed) {
  const tables = [];
  for (const { seats, turns } of scripts)
    tables.push({ turns, ...(await connectTable(url, seats, protocol, relayed)) });
  return { url, tables, latencies: [] };
}

/** Everything falls due by the clock, however slow the answers, and at the same moments for both sides. */
function playRound(tables, round) {
  const die = seededDie(round);
  const latencies = tables.flatMap(({ turns, heartbeats, play }) => {
    for (const beat of heartbeats) setTimeout(die(SECONDS * 1000)).then(beat);
    const offset = die(1000);
    return turns
      .slice(round * SECONDS, (round + 1) * SECONDS)
      .map((turn, second) => setTimeout(offset + second * 1000, turn).then(play));
  });
  return Promise.all(latencies);
}

async function upload(url, key, file) {
  const sent = request(new URL("api/campaigns", url), { method: "POST", headers: { Authorization: `Bearer ${key}` } });
  const [response] = await once(sent.end(file), "response");
  assert.equal(response.statusCode, 201, await text(response));
}

export default function compare() {
  return inTemporaryFolder(async (folder) => {
    const [scripts, file] = [tablesIn(folder), largeFile()];
    const [server, relay] = [
      await serving(CLI, "--data", folder, "--json", "serve", "--port", "0"),
      await serving(RELAY, folder),
    ];
    const { protocol } = await (await fetch(new URL("api/health", server.url))).json();
    const sides = [await seat(scripts, server, protocol, false), await seat(scripts, relay, protocol, true)];
    for (const { tables } of sides) await playRound(tables, 0);
    for (let round = 1; round < ROUNDS; round++) {
      for (const { url, tables, latencies } of sides) {
        const [times] = await Promise.all([playRound(tables, round), upload(url, server.key, file)]);
        latencies.push(...times);
      }
    }
    for (const table of sides.flatMap(({ tables }) => tables)) table.leave();
    const [peak] = await Promise.all([server.stop(), relay.stop()]);
    const [ours, theirs] = sides.map(({ latencies }) => quantile(latencies, 0.99));
    const work = "200 tables in a fight, while one more uploads 40 MB";
    return [
      closeTo("bare relay", { work: `${work}: 99th percentile`, ours, theirs, target: 3 }),
      atMost(300, { work: `${work}: the server's peak memory`, ours: peak, unit: "MB" }),
    ];
  });
}
