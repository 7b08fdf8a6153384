import { own } from "../../engine/json.ts";
import type { Editing } from "../editors/editing.ts";
import { balanceEditing } from "./balance/editing.tsx";
import { fitzEditing } from "./fitz/editing.tsx";
import { skillsetEditing } from "./skillset/editing.tsx";
import { wwnEditing } from "./wwn/editing.tsx";
import { zefrsEditing } from "./zefrs/editing.tsx";

const games: Readonly<Record<string, Editing>> = {
  skillset: skillsetEditing,
  fitz: fitzEditing,
  balance: balanceEditing,
  zefrs: zefrsEditing,
  wwn: wwnEditing,
};

/** A game that brings nothing of its own is still made and changed in plain forms. */
const PLAIN: Editing = {
  pitch: "",
  blank: {},
  steps: [],
  spell: { noun: "spell", summary: () => ({ facts: [] }) },
  lists: {},
};

export const editingFor = (system: string): Editing => own(games, system) ?? PLAIN;
