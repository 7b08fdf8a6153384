/** The work that is too long to do between one table's command and the next, and the threads that do it. */
import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { createAdviser } from "../../advice/index.ts";
import { BadInput, type Fields, type Problem } from "../../base/index.ts";
import { schemas } from "../../client/index.ts";
import type { Campaign, Command, Engine } from "../../engine/index.ts";
import {
  isCampaignFile,
  oddsJson,
  orderJson,
  readCampaignFile,
  sheetJson,
  standingJson,
  strengthJson,
  whenJson,
} from "../../formats/index.ts";
import { type ChoicesQuestion, choicesFor, type Seat } from "../../session/index.ts";
import { beginning, type Upload } from "../../store/index.ts";
import { readInput, readJson } from "./errors.ts";

/** What takes a search to answer. It is plain data, so that another thread can do the work. */
export type Question =
  | { readonly about: "sheet"; readonly caster: string }
  | { readonly about: "odds" | "when"; readonly command: Command }
  | { readonly about: "strength" }
  | { readonly about: "order"; readonly caster: string; readonly spells: readonly string[] };

function answerQuestion(engine: Engine, campaign: Campaign, question: Question): Fields {
  switch (question.about) {
    case "sheet":
      return sheetJson(campaign, engine.sheet(campaign, question.caster));
    case "odds": {
      const odds = engine.odds(campaign, question.command);
      if (odds.status === "accepted") return oddsJson(odds);
      return { ...odds, ...(odds.status === "refused" && standingJson(engine, campaign)) };
    }
    case "when": {
      const found = createAdviser(engine, campaign).when(question.command);
      return found.status === "invalid" ? { ...found } : whenJson(campaign, question.command, found);
    }
    case "strength":
      return strengthJson(campaign, createAdviser(engine, campaign).fullStrength());
    case "order": {
      const found = createAdviser(engine, campaign).order(question.caster, question.spells);
      return found.status === "invalid" ? { ...found } : orderJson(found);
    }
  }
}

/** A campaign file or a new campaign's name, checked. An error would lose its kind between threads. */
function readUpload(engine: Engine, bytes: ArrayBuffer): Upload | { readonly problem: Problem } {
  try {
    const text = new TextDecoder().decode(bytes);
    const body = readJson(text);
    const { name, campaign, log } = isCampaignFile(body)
      ? readCampaignFile(engine, { name: "The campaign file", text })
      : { ...readInput(schemas.NewCampaign, body), ...beginning() };
    return { name, campaign, log: log.map((entry) => JSON.stringify(entry)) };
  } catch (error) {
    if (error instanceof BadInput) return { problem: error.problem };
    throw error;
  }
}

/** Each job, done on the caller's own thread. */
export const jobsOn = (engine: Engine) => ({
  ask: async (campaign: Campaign, question: Question) => answerQuestion(engine, campaign, question),
  /** Somebody is typing, so it does not queue behind a search. */
  choices: async (campaign: Campaign, seat: Seat, question: ChoicesQuestion) =>
    choicesFor(engine, campaign, seat, question),
  readUpload: async (bytes: ArrayBuffer) => readUpload(engine, bytes),
});

export type Jobs = ReturnType<typeof jobsOn>;

/**
 * Gives each kind of job a thread of its own, which does them in turn. A thread starts at its first job, and again
 * after one that it died of.
 * @param file answers each message `[name, ...arguments]` with what that job gives.
 */
export function jobThreads(file: URL, workerData?: unknown): { jobs: Jobs; stop(): void } {
  const workers = new Map<keyof Jobs, Worker>();
  function onThread(name: keyof Jobs) {
    let queue: Promise<unknown> = Promise.resolve();
    async function run(given: unknown[]) {
      const worker = workers.get(name) ?? new Worker(file, { workerData }).once("error", () => workers.delete(name));
      workers.set(name, worker);
      worker.postMessage([name, ...given]);
      const [reply] = await once(worker, "message");
      return reply;
    }
    return (...given: unknown[]) => {
      const reply = queue.then(() => run(given));
      queue = Promise.allSettled([reply]);
      return reply;
    };
  }
  return {
    jobs: { ask: onThread("ask"), choices: onThread("choices"), readUpload: onThread("readUpload") },
    stop() {
      for (const worker of workers.values()) void worker.terminate();
    },
  };
}
