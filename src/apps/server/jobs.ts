/** The work that is too long to do between one table's command and the next, and the threads that do it. */
import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { createAdviser } from "../../advice/index.ts";
import type { Fields } from "../../base/index.ts";
import type { Campaign, Command, Engine } from "../../engine/index.ts";
import { oddsJson, orderJson, sheetJson, standingJson, strengthJson, whenJson } from "../../formats/index.ts";
import { type ChoicesQuestion, choicesFor, type Seat } from "../../session/index.ts";
import { readUpload } from "./upload.ts";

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

/** Each job, done on the caller's own thread. */
export const jobsOn = (engine: Engine) => ({
  ask: async (campaign: Campaign, question: Question) => answerQuestion(engine, campaign, question),
  /** Somebody is typing, so it does not queue behind a search. */
  choices: async (campaign: Campaign, seat: Seat, question: ChoicesQuestion) =>
    choicesFor(engine, campaign, seat, question),
  readUpload: async (fd: number) => readUpload(engine, fd),
});

export type Jobs = ReturnType<typeof jobsOn>;

/**
 * Gives each kind of job a thread of its own, which does them in turn. A thread starts at its first job, and again
 * after one that it died of. The thread for uploads ends after each, which gives its memory back.
 * @param file answers each message `[name, ...arguments]` with what that job gives.
 */
export function jobThreads(file: URL, workerData?: unknown): { jobs: Jobs; stop(): void } {
  const workers = new Map<keyof Jobs, Worker>();
  // By default each thread's newest objects alone may take 48 MB.
  const options = { workerData, resourceLimits: { maxYoungGenerationSizeMb: 6 } };
  function onThread(name: keyof Jobs) {
    let queue: Promise<unknown> = Promise.resolve();
    async function run(given: unknown[]) {
      const worker = workers.get(name) ?? new Worker(file, options).once("error", () => workers.delete(name));
      workers.set(name, worker);
      worker.postMessage([name, ...given]);
      const [reply] = await once(worker, "message");
      if (name === "readUpload" && workers.delete(name)) await worker.terminate();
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
