/** A thread that does jobs for the page, one at a time. */
import "../no-eval.ts";
import { type Invalid, invalid } from "../../../engine/index.ts";
import { type Input, type Job, jobs, type Output } from "./jobs.ts";

export interface Request<Name extends Job = Job> {
  readonly job: Name;
  readonly input: Input<Name>;
}

export type Reply<Name extends Job = Job> = { readonly status: "done"; readonly output: Output<Name> } | Invalid;

const byName: { [Name in Job]: (input: Input<Name>) => Promise<Output<Name>> } = jobs;

const replyTo = <Name extends Job>({ job, input }: Request<Name>): Promise<Reply<Name>> =>
  byName[job](input).then((output) => ({ status: "done", output }), invalid);

// The page hears of a worker's errors, but not of its rejected promises.
addEventListener("message", ({ data }: MessageEvent<Request>) =>
  replyTo(data)
    .then((reply) => postMessage(reply))
    .catch(reportError),
);
