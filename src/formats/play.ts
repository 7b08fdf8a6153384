import type { Fields } from "../base/index.ts";
import { BadInput, field, findWord, parseClock, unknownName } from "../base/index.ts";
import { seededDie } from "../dice/index.ts";
import type { Command, Engine, Entry } from "../engine/index.ts";
import {
  type Accepted,
  type Campaign,
  createGame,
  type Decision,
  emptyCampaign,
  type Game,
  invalid,
  thrownBy,
  withSystemFiles,
} from "../engine/index.ts";
import { problemText } from "../text/index.ts";
import type { Document } from "./document.ts";
import { type StepReport, unmet } from "./expectation.ts";
import { standingJson } from "./json-answers.ts";
import { fileLimits } from "./limits.ts";
import { type PlayFile, readPlayFile, takeField } from "./play-file.ts";
import { type Answered, questions } from "./questions.ts";
import { addSheets, decided } from "./sheet-file.ts";

type Result = Exclude<Decision, Accepted> | Omit<Accepted, "campaign"> | Answered;

/** One step of a play, and what it came to. */
export interface PlayedStep {
  /** What was done or asked. */
  readonly command: Command;
  /** @internal The clock before the step. */
  readonly began: number;
  /** @internal */
  readonly result: Result;
  readonly report: StepReport;
  /** How it fell short of its `expect`. Absent when it has none. */
  readonly failures?: readonly string[];
}

/** A play that has been run to its end. */
export interface Played {
  readonly name?: string;
  /** The file's, or the one drawn in its place. It plays the same dice again. */
  readonly seed: number;
  /** The house rules and the casters coming in, with any warnings. No step can undo these. */
  readonly opening: readonly Entry[];
  readonly steps: readonly PlayedStep[];
  /** As the play leaves it. */
  readonly campaign: Campaign;
}

/**
 * Plays a play file in memory.
 * @param files are system files for its campaign to carry.
 * @throws {BadInput} only when the file or a sheet cannot be read.
 */
export function runPlay(
  engine: Engine,
  { value, locate }: Document,
  givenSeed?: number,
  files?: Campaign["table"]["systemFiles"],
): Played {
  return locate(() => {
    const play = readPlayFile(value);
    const seed = givenSeed ?? play.seed ?? Math.floor(Math.random() * 2 ** 32);
    const { campaign, opening } = setUp(engine, play, seed, files);
    const game = createGame(engine, { campaign, seed });
    const steps = play.steps.map(({ fields, expectation }): PlayedStep => {
      if (Object.keys(game.campaign.actors).length * play.steps.length > fileLimits.casterSteps) {
        throw new BadInput(`steps times casters may be at most ${fileLimits.casterSteps}`, ["steps"]);
      }
      const began = game.campaign.table.clock;
      const { command, result } = takeStep(engine, game, fields);
      const report = { status: result.status, ...particulars(result), ...standingJson(engine, game.campaign) };
      return { command, began, result, report, failures: expectation && unmet(expectation, report) };
    });
    return { name: play.name, seed, opening, steps, campaign: game.campaign };
  });
}

function setUp(
  engine: Engine,
  { start, rulings, tables, casters, creatures }: PlayFile,
  seed: number,
  files: Campaign["table"]["systemFiles"],
) {
  let campaign = withSystemFiles(emptyCampaign(start === undefined ? undefined : parseClock(start)), files);
  const opening: Entry[] = [];
  const decide = (command: Command): Decision => {
    const decision = engine.decide(campaign, { id: command.do, command }, thrownBy(seededDie(seed)));
    // The file has no place for the GM's word here, and no player reads the play.
    if (decision.status === "refused" && !command.force) return decide({ ...command, force: "A play has no players" });
    if (decision.status === "accepted") {
      campaign = decision.campaign;
      opening.push(decision.entry);
    }
    return decision;
  };
  if ([rulings, tables].some((given) => given && Object.keys(given).length > 0)) {
    decided(decide({ do: "house-rules", rulings, tables }));
  }
  if (casters.length + creatures.length > 0) addSheets({ casters, creatures }, decide);
  return { campaign, opening };
}

function takeStep(engine: Engine, game: Game, step: Fields): Pick<PlayedStep, "command" | "result"> {
  const [asked, others] = takeField(step, "ask");
  const [done, fields] = takeField(others, "do");
  const word = field.name.safeParse(done ?? asked).data;
  const command = { ...fields, do: word ?? "?" };
  const rejected = (message: string) => ({ command, result: invalid(new BadInput(message)) });
  if (word === undefined) return rejected('expected a command under "do", or a question under "ask"');
  if (asked !== undefined && done !== undefined) return rejected('expected "do" or "ask", not both');
  if (asked === undefined) {
    const decision = game.play(command);
    // Keeping each step's campaign would keep every state that the play has passed through.
    return {
      command,
      result: decision.status === "accepted" ? { status: "accepted", entry: decision.entry } : decision,
    };
  }
  const known = [...questions.keys()];
  const question = questions.get(findWord(known, word) ?? word);
  if (!question) return rejected(unknownName("question", word, known));
  return { command, result: question(engine, game.campaign, fields) };
}

function particulars(result: Result): Omit<StepReport, "status" | keyof ReturnType<typeof standingJson>> {
  switch (result.status) {
    case "accepted": {
      if ("answer" in result) return { answer: result.answer, caveats: result.caveats };
      const { outcome, result: figure, caveats } = result.entry;
      return { outcome, result: figure, caveats };
    }
    case "refused":
      return { reasons: result.reasons, caveats: result.caveats };
    case "needs-roll":
      return { next: result.next };
    case "invalid":
      return { reasons: [{ rule: result.problem.rule, message: problemText(result.problem) }] };
  }
}
