/** Copy buttons for the first screen. They come after it, and it plays on without them if the network has gone. */
import { type ComponentType, Suspense } from "react";
import { lazily } from "../shell/lazy.ts";

function afterwards<Props extends object>(load: () => Promise<ComponentType<Props>>) {
  const Button = lazily<Props>(() => load().catch(() => () => null));
  return (props: Props) => (
    <Suspense fallback={<span className="icon-button" />}>
      <Button {...props} />
    </Suspense>
  );
}

export const CopySheet = afterwards(async () => (await import("./table-copies.tsx")).CopySheet);

export const CopyEntry = afterwards(async () => (await import("./table-copies.tsx")).CopyEntry);

export const CopyOutlook = afterwards(async () => (await import("./copy-outlook.tsx")).CopyOutlook);
