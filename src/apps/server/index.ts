export { bind } from "./door.ts";
export { ApiError, logTo } from "./errors.ts";
export { DEFAULT_PORT, LOOPBACK, localUrl, originOf, reachableAt } from "./guards.ts";
export { type Jobs, jobsOn, jobThreads } from "./jobs.ts";
export { serverKey } from "./key.ts";
export { serverLimits } from "./limits.ts";
export { listen } from "./listen.ts";
export { posterFor } from "./posting.ts";
export { Room } from "./room.ts";
