/** Text that is too long to hold in memory, and that any thread can read a line at a time. */
import { randomUUID } from "node:crypto";
import { readSync } from "node:fs";
import { type FileHandle, open, rm } from "node:fs/promises";
import { StringDecoder } from "node:string_decoder";
import { storeError } from "./store-error.ts";

/** Some bytes of an open file. */
export interface Span {
  readonly fd: number;
  readonly from: number;
  readonly to: number;
}

/**
 * Lends `work` an empty file beside a database, to append to and read. It has no name, so a crash leaves nothing.
 * @throws {StoreError} if the disk fails it.
 */
export async function withScratchFile<Result>(database: string, work: (file: FileHandle) => Promise<Result>) {
  const path = `${database}.${randomUUID()}.tmp`;
  let file: FileHandle | undefined;
  try {
    file = await open(path, "ax+", 0o600);
    await rm(path);
    return await work(file);
  } catch (error) {
    throw error instanceof Error && "syscall" in error ? storeError(database, error) : error;
  } finally {
    await file?.close();
  }
}

/** One buffer serves for all of it, since each new one brings V8's next full collection nearer. */
export function* linesIn({ fd, from, to }: Span): Generator<string> {
  const [buffer, decoder] = [Buffer.alloc(2 ** 16), new StringDecoder()];
  let line = "";
  for (let position = from; position < to; position += buffer.length) {
    const size = readSync(fd, buffer, 0, Math.min(buffer.length, to - position), position);
    const [first, ...others] = decoder.write(buffer.subarray(0, size)).split("\n");
    line += first;
    for (const next of others) {
      yield line;
      line = next;
    }
  }
  yield line + decoder.end();
}
