/** The frame that shows a cast's result holds nothing else. The screen behind it follows once that is painted. */
import { startTransition, useLayoutEffect, useState } from "react";
import { flushSync } from "react-dom";

function afterPaint(work: () => void): void {
  // A hidden tab has no frames.
  if (document.hidden) work();
  else requestAnimationFrame(() => setTimeout(work));
}

/** Like `useDeferredValue`, whose rendering may begin before the browser has painted, and so hold that up. */
export function useOncePainted<Value>(value: Value): Value {
  const [painted, setPainted] = useState(value);
  useLayoutEffect(() => afterPaint(() => startTransition(() => setPainted(value))), [value]);
  return painted;
}

/**
 * Closes a command's dialog. The browser restyles and repaints all that stops being inert, so the screen stays inert
 * for one more frame, and only then takes the focus back.
 */
export function closeOnResult(close: () => void, opener: Element | null): void {
  const screen = document.querySelector("main");
  screen?.toggleAttribute("inert", true);
  flushSync(close);
  afterPaint(() => {
    screen?.toggleAttribute("inert", false);
    const isAdrift = document.activeElement === document.body;
    if (isAdrift && opener instanceof HTMLElement) opener.focus({ preventScroll: true });
  });
}
