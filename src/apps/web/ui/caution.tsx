import { type LucideIcon, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";

/** A warning in words, after an icon. */
export const Caution = ({ icon: Icon = TriangleAlert, children }: { icon?: LucideIcon; children: ReactNode }) => (
  <p className="notice caution">
    <Icon />
    <span>{children}</span>
  </p>
);
