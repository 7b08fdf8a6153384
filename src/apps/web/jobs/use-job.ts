import { startTransition, useEffect, useState } from "react";
import type { Input, Job, Output } from "./jobs.ts";
import { background } from "./thread.ts";

interface Answer<Name extends Job> {
  readonly output?: Output<Name>;
  readonly error?: unknown;
  /** The answer to this input has yet to come. What is given meanwhile is the one that was shown before. */
  readonly isPending: boolean;
}

/** Does a job in the background for each new `input`. An answer that comes after the input has changed is dropped. */
export function useJob<Name extends Job>(job: Name, input: Input<Name>): Answer<Name> {
  const [last, setLast] = useState<{ input: Input<Name>; output?: Output<Name>; error?: unknown }>();
  useEffect(() => {
    const asking = new AbortController();
    background
      .run(job, input, asking.signal)
      .then(
        (output) => ({ output }),
        (error) => ({ error }),
      )
      // A transition is drawn in slices.
      .then((answer) => asking.signal.aborted || startTransition(() => setLast({ input, ...answer })));
    return () => asking.abort();
  }, [job, input]);
  return { output: last?.output, error: last?.error, isPending: last?.input !== input };
}
