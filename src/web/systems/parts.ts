import type { ComponentType } from "react";
import type { Caster, SheetView } from "../../engine/index.ts";
import type { Panel } from "../../engine/view.ts";

export interface FeatureProps {
  readonly caster: Caster;
  readonly view: SheetView;
}

/** What one game adds to the sheet. A system without any still gets a whole one. */
export interface SystemParts {
  /** Drawn on the sheet below the meters, such as Balance's chart. */
  readonly Feature?: ComponentType<FeatureProps>;
  /** Whether `Feature` shows all that this panel would. */
  replaces?(panel: Panel): boolean;
}
