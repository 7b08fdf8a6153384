import { useState } from "react";
import { useTable } from "../table/context.ts";

/** A drawer of commands. It shuts as soon as one of them is saved, which leaves the result in view. */
export function useDrawer() {
  const { entries } = useTable().row;
  const [openedAt, setOpenedAt] = useState<number>();
  return { isOpen: openedAt === entries, open: () => setOpenedAt(entries), close: () => setOpenedAt(undefined) };
}
