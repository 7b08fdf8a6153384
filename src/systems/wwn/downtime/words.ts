/** Silver, time and work, as the forms and the log give them. */
import { counted, DAY, formatDuration, type RuleContext } from "../../../kit/index.ts";
import type { Work } from "./work.ts";

export const inSilver = (silver: number): string => `${Math.round(silver).toLocaleString("en")} sp`;

/** "2 months", "15 days" */
export function inTime(seconds: number, { settings }: RuleContext): string {
  const months = seconds / (settings.month * DAY);
  return months > 0 && Number.isInteger(months) ? counted(months, "month") : formatDuration(seconds);
}

/** "3.6 months", or less than one as "9.7 days" */
export function inMeanTime(seconds: number, { settings }: RuleContext): string {
  const days = seconds / DAY;
  return days < settings.month ? `${days.toFixed(1)} days` : `${(days / settings.month).toFixed(1)} months`;
}

const DOING = { spell: "researching", item: "making", working: "building" };

/** "researching Ember Lash" */
export const doing = ({ kind, name }: Work): string => `${DOING[kind]} ${name}`;

/** "Draught of Night Sight ×2" */
export const inBatch = (work: Work): string =>
  work.kind === "item" && work.batch > 1 ? `${work.name} ×${work.batch}` : work.name;
