import * as z from "zod";
import type { Command, Entry } from "./entry.ts";

const departed = z.object({
  name: z.string(),
  system: z.string(),
  notes: z.string(),
  gmNotes: z.string().optional(),
  hidden: z.boolean().optional(),
  sheet: z.looseObject({}),
});

/**
 * Whom an entry removed, and the command that brings their sheet back once it is too late to undo. What they had under
 * way stays behind, since its time has gone by.
 */
export function rejoining({ command, changes }: Entry): { name: string; command: Command } | undefined {
  const left = command.do === "remove" ? departed.safeParse(changes.at(-1)?.before).data : undefined;
  if (!left) return undefined;
  const { sheet, ...heading } = left;
  return { name: left.name, command: { do: "add", casters: [{ ...sheet, ...heading }] } };
}
