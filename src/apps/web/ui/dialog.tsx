import { X } from "lucide-react";
import { type ReactNode, type SyntheticEvent, use, useEffect, useId, useLayoutEffect, useRef, useState } from "react";
import { createPortal } from "react-dom";
import { SurroundingsContext } from "./page.tsx";

interface Props {
  readonly title: string;
  /** A small line above the title. */
  readonly eyebrow?: string;
  /** Whose accent colour it takes, if not that of whatever opened it. */
  readonly system?: string;
  /** Stays in view while the rest scrolls. */
  readonly footer?: ReactNode;
  /** Buttons beside the title. */
  readonly tools?: ReactNode;
  readonly closeLabel?: string;
  /** A stray tap beside it does not close it. */
  readonly guarded?: boolean;
  /** It holds changes that closing would lose, so every way out asks first. */
  readonly unsaved?: boolean;
  readonly children: ReactNode;
  onClose(): void;
}

/** Open for as long as it is rendered: a drawer on a phone, a card on a wide screen. `data-autofocus` takes the focus. */
export function Dialog(props: Props) {
  const {
    title,
    eyebrow,
    system,
    footer,
    tools,
    closeLabel = "Close",
    guarded,
    unsaved = false,
    children,
    onClose,
  } = props;
  const ref = useRef<HTMLDialogElement>(null);
  const heading = useId();
  const outer = use(SurroundingsContext);
  const inner = { system: system ?? outer.system, guarded: unsaved || (guarded ?? outer.guarded) };
  const [asking, setAsking] = useState(false);
  const leave = () => (unsaved ? setAsking(true) : onClose());
  useStaying(unsaved, setAsking);
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    dialog?.querySelector<HTMLElement>("[data-autofocus]")?.focus();
    // Closing it before it leaves the page gives the focus back to what opened it.
    return () => dialog?.close();
  }, []);

  // React carries the events of a dialog within this one through their portals.
  const isOwn = (event: SyntheticEvent) => event.target === event.currentTarget;

  function cancel(event: SyntheticEvent) {
    if (!isOwn(event)) return;
    if (unsaved) event.preventDefault();
    leave();
  }

  return createPortal(
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape does the same, through onCancel.
    <dialog
      ref={ref}
      aria-labelledby={heading}
      data-system={inner.system}
      onCancel={cancel}
      // A browser lets only the first of several Escapes or Backs be prevented.
      onClose={(event) => isOwn(event) && unsaved && ref.current?.showModal()}
      onClick={(event) => isOwn(event) && !guarded && leave()}
      onSubmit={(event) => event.stopPropagation()}
    >
      <div className="dialog-head">
        <div>
          {eyebrow && <p className="eyebrow">{eyebrow}</p>}
          <h2 id={heading}>{title}</h2>
        </div>
        {tools}
        <button type="button" className="icon-button" aria-label={closeLabel} onClick={leave}>
          <X />
        </button>
        {asking && unsaved && <Discarding onDiscard={onClose} onKeep={() => setAsking(false)} />}
      </div>
      <SurroundingsContext value={inner}>
        <div className="dialog-body stack">{children}</div>
        {footer && <div className="dialog-foot stack">{footer}</div>}
      </SurroundingsContext>
    </dialog>,
    document.body,
  );
}

/** Takes back a move through the browser's history before the router hears of it, and has a reload ask first. */
function useStaying(isOn: boolean, setAsking: (asking: boolean) => void) {
  useEffect(() => {
    if (!isOn) return;
    const [state, address] = [history.state, location.href];
    const listening = new AbortController();
    const { signal } = listening;
    function stay() {
      history.pushState(state, "", address);
      setAsking(true);
    }
    addEventListener("popstate", stay, { signal });
    addEventListener("beforeunload", (event) => event.preventDefault(), { signal });
    return () => listening.abort();
  }, [isOn, setAsking]);
}

/** A second tap on the close button lands on the right-hand button, so that one keeps the work. */
function Discarding({ onDiscard, onKeep }: { onDiscard(): void; onKeep(): void }) {
  const keep = useRef<HTMLButtonElement>(null);
  useEffect(() => keep.current?.focus(), []);
  return (
    <div className="discarding cluster">
      <p role="alert">Your changes are not saved.</p>
      <button type="button" className="button" onClick={onDiscard}>
        Discard them
      </button>
      <button type="button" className="button primary" ref={keep} onClick={onKeep}>
        Keep editing
      </button>
    </div>
  );
}
