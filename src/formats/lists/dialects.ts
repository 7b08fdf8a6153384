import { balanceLists } from "../balance/spell-list.ts";
import { fitzLists } from "../fitz/spell-list.ts";
import { skillsetLists } from "../skillset/spell-list.ts";
import { wwnLists } from "../wwn/spell-list.ts";
import { zefrsLists } from "../zefrs/spell-list.ts";
import type { Dialect } from "./wording.ts";

/** By system. The lists of any other are read by its schema and the usual wording alone. */
export const dialects: Readonly<Record<string, Dialect>> = {
  skillset: skillsetLists,
  fitz: fitzLists,
  balance: balanceLists,
  zefrs: zefrsLists,
  wwn: wwnLists,
};
