import { memo, useDeferredValue, useMemo } from "react";
import type { Caster } from "../../engine/index.ts";
import { SheetScreen } from "../sheet/sheet-screen.tsx";
import { TableContext, useTable } from "../table/context.ts";

const Sheet = memo(SheetScreen);

/** A sheet that follows just behind the table, so that a cast's result does not wait for the odds of every line. */
export function TrailingSheet({ caster }: { caster: Caster }) {
  const table = useTable();
  const shown = useDeferredValue(useMemo(() => ({ table, caster }), [table, caster]));
  return (
    <TableContext value={shown.table}>
      <Sheet caster={shown.caster} />
    </TableContext>
  );
}
