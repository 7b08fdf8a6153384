import "./pending.css";
import type { ReactNode } from "react";

/** Holds a job's answer. While the next is awaited it keeps its place on the screen, but fades and cannot be used. */
export const Pending = ({ isPending, children }: { isPending: boolean; children: ReactNode }) => (
  <div className="job-answer" aria-busy={isPending} inert={isPending}>
    {children}
  </div>
);
