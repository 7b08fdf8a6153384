import { existsSync, statSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import * as z from "zod";
import { BadInput } from "../../base/index.ts";
import type { System } from "../../engine/index.ts";
import { decode, fileLimits } from "../../formats/index.ts";

const method = z.custom((value) => typeof value === "function");
const schema = z.instanceof(z.ZodType);

/** What every system has. JavaScript checks none of it, and a gap would show only as a crash in some later command. */
const outline = z.object({
  id: z.string().regex(/^[a-z][a-z\d-]*$/),
  name: z.string(),
  credit: z.string(),
  format: z.int().min(1),
  sheet: schema,
  rules: z.array(z.object({ id: z.string(), text: z.string() })),
  actions: z.record(z.string(), z.object({ label: z.string(), summary: z.string(), input: schema, perform: method })),
  meters: method,
  portrait: method,
  example: z.object({ name: z.string() }),
});

function assertSystem(file: string, exported: unknown): asserts exported is System {
  const [issue] = outline.safeParse(exported).error?.issues ?? [];
  if (!issue) return;
  if (issue.path.length === 0) throw new BadInput(`the plugin ${file} does not export a system as its default`);
  throw new BadInput(`the system in the plugin ${file} has no valid ${issue.path.join(".")}`);
}

async function loadSystemFile(file: string): Promise<System> {
  const { readSystemFile } = await import("../../system-file/index.ts");
  if (statSync(file).size > fileLimits.bytes) throw new BadInput(`${file} is too large for a system file`);
  const bytes = await readFile(file).catch((error: NodeJS.ErrnoException) => {
    throw new BadInput(`${file} cannot be read (${error.code})`);
  });
  const { system, mistakes } = readSystemFile(decode(file, bytes).text);
  if (system) return system;
  throw new BadInput(mistakes.map(({ line, message }) => `${file}, line ${line}: ${message}`).join("\n"));
}

/** The system in a system file, or the default export of a JavaScript module, which is run. */
export async function loadPlugin(file: string): Promise<System> {
  if (!existsSync(file)) throw new BadInput(`there is no plugin ${file}`);
  if (/\.ya?ml$/i.test(file)) return loadSystemFile(file);
  const module: { default?: unknown } = await import(pathToFileURL(file).href).catch((error: unknown) => {
    const advice = /find package 'spellwright'/.test(String(error)) ? "; install spellwright in its folder" : "";
    throw new BadInput(`the plugin ${file} failed to load: ${error}${advice}`);
  });
  assertSystem(file, module.default);
  return module.default;
}
