import type { ComponentType } from "react";
import type { Caster, Problem, SheetView } from "../../engine/index.ts";
import type { Fields } from "../../engine/json.ts";
import type { Panel } from "../../engine/view.ts";

export interface FeatureProps {
  readonly caster: Caster;
  readonly view: SheetView;
}

export interface SpellEditorProps {
  /** As a file would hold it. */
  readonly value: Fields;
  /** Whose spell it is, unless it is for the catalogue. */
  readonly caster?: Caster;
  readonly problem?: Problem;
  onChange(value: Fields): void;
}

/** What one game adds to the app. A system without any still gets a whole sheet and plain forms. */
export interface SystemParts {
  /** Creation in the game's own steps. */
  readonly Creation?: ComponentType;
  /** Drawn on the sheet below the meters, such as Balance's chart. */
  readonly Feature?: ComponentType<FeatureProps>;
  /** Whether `Feature` shows all that this panel would. */
  replaces?(panel: Panel): boolean;
  /** In place of the plain form for a spell. */
  readonly SpellEditor?: ComponentType<SpellEditorProps>;
}
