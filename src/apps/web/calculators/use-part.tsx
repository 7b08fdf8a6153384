import { useState } from "react";
import { Menu } from "../form/frame.tsx";

interface Options<Row> {
  readonly label: string;
  /** How many rows a part has. */
  readonly size: number;
  /** The place of a row in the part that is shown first. */
  readonly start?: number;
  nameOf(row: Row, place: number): number;
}

/** A long table is drawn a part at a time. This gives the part's bounds, and the menu that chooses another. */
export function usePart<Row>(rows: readonly Row[], { label, size, start = 0, nameOf }: Options<Row>) {
  const [chosen, choose] = useState<{ rows: readonly Row[]; start: number; first: number }>();
  const first = chosen?.rows === rows && chosen.start === start ? chosen.first : start - (start % size);
  const names = rows.map(nameOf);
  const options = Array.from({ length: Math.ceil(rows.length / size) }, (_, part) => ({
    value: String(part * size),
    label: `${names[part * size]} to ${names[part * size + size - 1] ?? names.at(-1)}`,
  }));
  const menu = options.length > 1 && (
    <Menu
      {...{ label, options }}
      value={String(first)}
      onChange={(value) => choose({ rows, start, first: Number(value) })}
    />
  );
  return { first, end: first + size, menu };
}
