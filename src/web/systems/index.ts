import { lazy } from "react";
import { own } from "../../engine/json.ts";
import type { SystemParts } from "./parts.ts";

const parts: Readonly<Record<string, SystemParts>> = {
  balance: {
    Feature: lazy(() => import("./balance/charts.tsx")),
    replaces: ({ title }) => /^(Second chart|Chart):/.test(title),
  },
  zefrs: { Feature: lazy(() => import("./zefrs/research.tsx")) },
};

export const partsFor = (system: string): SystemParts => own(parts, system) ?? {};
