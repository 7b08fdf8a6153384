import { BadInput } from "../../../base/index.ts";
import { NotFetched, onDemand } from "../shell/lazy.ts";
import type { Reply, Request } from "./job-worker.ts";
import JobWorker from "./job-worker.ts?worker";
import type { Input, Job, Output } from "./jobs.ts";

/** A worker, which is started for its first job and does them in the order that they are given. */
export class Thread {
  #worker?: Worker;
  #queue: Promise<unknown> = Promise.resolve();

  /**
   * @param signal drops the job, if it is aborted before its turn.
   * @throws {BadInput} where the job does.
   */
  run<Name extends Job>(job: Name, input: Input<Name>, signal?: AbortSignal): Promise<Output<Name>> {
    const output = this.#queue.then(() => {
      signal?.throwIfAborted();
      return this.#ask({ job, input });
    });
    this.#queue = output.catch(() => {});
    return output;
  }

  /** The job in hand is never answered, and nor is any after it. */
  stop(): void {
    this.#worker?.terminate();
  }

  #ask<Name extends Job>(request: Request<Name>): Promise<Output<Name>> {
    this.#worker ??= new JobWorker();
    const worker = this.#worker;
    return new Promise((resolve, reject) => {
      worker.onmessage = ({ data: reply }: MessageEvent<Reply<Name>>) =>
        reply.status === "done"
          ? resolve(reply.output)
          : reject(new BadInput(reply.problem.message, reply.problem.path));
      worker.onerror = ({ message }) => {
        // A worker remembers a fetch that failed, so the next job has a new one.
        worker.terminate();
        this.#worker = undefined;
        reject(message ? new Error(message) : new NotFetched("the worker could not be fetched"));
      };
      worker.postMessage(request);
    });
  }
}

/** For every job but a comparison's, which has threads of its own so that it can be stopped. */
export const background = new Thread();

// Where the screens are fetched ahead, for use offline, the worker is started ahead.
onDemand(() => background.run("start", undefined));
