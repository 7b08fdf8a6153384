import { run } from "./program.ts";

let isHeard = true;

process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  // A reader such as `head` may leave before the end.
  if (error.code === "EPIPE" || !isHeard) return;
  isHeard = false;
  process.stderr.write(`error: the command was carried out, but its answer cannot be written (${error.code})\n`);
  process.exitCode = 2;
});

void run(process.argv.slice(2), process).then((status) => {
  if (isHeard) process.exitCode = status;
});
