/** The buttons that copy a sheet, an entry and a recap. */
import type { Entry, Glance } from "../../../engine/index.ts";
import { writeRecap } from "../../../formats/index.ts";
import { RECENT } from "../../../session/index.ts";
import { chatEntry } from "../../../text/index.ts";
import { useSeat } from "../hosting/seat.ts";
import { useCampaign } from "../play/context.ts";
import { entriesBetween } from "../storage/rows.ts";
import { ChatCopy } from "./chat-copy.tsx";
import { entryClip, recapClip, sheetClip } from "./clips.ts";

export function CopySheet({ actor: { id, name } }: { actor: Pick<Glance, "id" | "name"> }) {
  const { engine, campaign } = useCampaign();
  return <ChatCopy name={`${name}’s sheet`} clip={() => sheetClip(engine, campaign, id)} />;
}

/** @param position is its place in the log. Without it, it is looked for among the recent entries. */
export function CopyEntry({ entry, position }: { entry: Entry; position?: number }) {
  const { row, campaign, latest } = useCampaign();
  const { isGm } = useSeat();
  async function clip() {
    // A player's device has only what players see.
    if (!isGm) return { text: chatEntry(entry) };
    if (entry.id === latest?.id) return entryClip(campaign, [latest], entry);
    const rows = await entriesBetween(row.id, position ?? row.entries - RECENT, row.entries);
    return entryClip(
      campaign,
      rows.map((one) => one.entry),
      entry,
    );
  }
  return <ChatCopy name={position === undefined ? "the result" : "this entry"} clip={clip} />;
}

/** @param day limits it to one day. */
export function CopyRecap({ day }: { day?: number }) {
  const { row, campaign } = useCampaign();
  const { isGm } = useSeat();
  async function clip() {
    // A device at a shared table holds only the end of the log, and only the GM may fetch the rest.
    const { campaign: now, log } =
      row.shared && isGm
        ? await (await import("../link/server-copy.ts")).wholeCampaign(row)
        : { campaign, log: (await entriesBetween(row.id, 1, row.entries)).map(({ entry }) => entry) };
    return isGm ? recapClip(row.name, now, log, day) : { text: writeRecap(row.name, log, day) };
  }
  return (
    <ChatCopy
      {...(day === undefined ? { label: "Copy the recap" } : { name: `the recap of day ${day}` })}
      clip={clip}
    />
  );
}
