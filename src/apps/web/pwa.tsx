/** The app as something installed: offline use, updates, and what the browser promises of its storage. */
import { Info, MonitorDown, Sparkles } from "lucide-react";
import { useEffect, useState, useSyncExternalStore } from "react";

/** A value that the browser reports whenever it likes, before or after a screen asks. */
function signal<Value>(value: Value) {
  const listeners = new Set<() => void>();
  const subscribe = (listener: () => void) => {
    listeners.add(listener);
    return () => listeners.delete(listener);
  };
  return {
    useValue: () => useSyncExternalStore(subscribe, () => value),
    set(next: Value) {
      value = next;
      for (const listener of listeners) listener();
    },
  };
}

const offlineReady = signal(false);
const waitingUpdate = signal<(() => void) | undefined>(undefined);

export const useOfflineReady = offlineReady.useValue;

export const useUpdate = waitingUpdate.useValue;

/**
 * Has the service worker keep the app for offline use. The plugin's own registration is not used, since it
 * reloads every tab when one of them takes an update.
 */
export async function keepOffline(): Promise<void> {
  const workers = navigator.serviceWorker;
  const registration = await workers.register("./sw.js");
  workers.ready.then(() => offlineReady.set(true));

  function changeOver() {
    // Another tab may have let the new version in already.
    if (!registration.waiting) return location.reload();
    workers.addEventListener("controllerchange", () => location.reload());
    registration.waiting.postMessage({ type: "SKIP_WAITING" });
  }
  const offer = () => registration.waiting && registration.active && waitingUpdate.set(changeOver);
  const watch = () => registration.installing?.addEventListener("statechange", offer);
  registration.addEventListener("updatefound", watch);
  watch();
  offer();

  // An installed app stays open for weeks. Offline, the look fails and the next one will do.
  document.addEventListener("visibilitychange", () => document.hidden || registration.update().catch(() => {}));
}

export function UpdateNotice() {
  const update = useUpdate();
  if (!update) return null;
  return (
    <p className="notice">
      <Sparkles />
      <span>A new version of Spellwright is ready when you are.</span>
      <button type="button" className="button" onClick={update}>
        Update
      </button>
    </p>
  );
}

declare global {
  interface WindowEventMap {
    /** Chromium's alone. Elsewhere, installing is in the browser's menu. */
    beforeinstallprompt: Event & { prompt(): Promise<unknown> };
  }
}

const installOffer = signal<WindowEventMap["beforeinstallprompt"] | undefined>(undefined);

/** The browser offers installation once, perhaps before any screen has the button. */
export const keepInstallOffer = (): void =>
  addEventListener("beforeinstallprompt", (event) => {
    // The browser's own banner would cover the clock and Undo.
    event.preventDefault();
    installOffer.set(event);
  });

export function InstallButton() {
  const event = installOffer.useValue();
  if (!event) return null;
  return (
    <button type="button" className="button" onClick={() => event.prompt().finally(() => installOffer.set(undefined))}>
      <MonitorDown /> Install
    </button>
  );
}

/** The app as one HTML file, which needs no service worker and has no server. */
export const isOneFile = import.meta.env.MODE === "one-file";

export const isFromDisk = location.protocol === "file:";

/** Chromium gives all pages on the disk one storage. Firefox gives each path its own, and no standard says which. */
export const isTiedToPath = isFromDisk && !navigator.vendor.startsWith("Google");

const isWebKit = navigator.vendor.startsWith("Apple");

/** WebKit gives an installed app storage of its own, which starts empty. */
export const hasOwnStorage = isWebKit && "standalone" in navigator && navigator.standalone === true;

/** Outside an installed app, WebKit erases a site's storage after seven days of browsing without a visit. */
export const isEvictable = isWebKit && !hasOwnStorage;

/** Asks the browser never to clear the app's storage to make room. On plain HTTP there is nobody to ask. */
export const askToPersist = async (): Promise<boolean> =>
  (await navigator.storage?.persist().catch(() => false)) ?? false;

/** Whether the browser has promised, once that is known. Firefox puts the question to the user. */
export function usePersistence(): boolean | undefined {
  const [granted, setGranted] = useState<boolean>();
  useEffect(() => {
    const ask = () => void askToPersist().then(setGranted);
    ask();
    // Browsers think better of an installed app.
    addEventListener("appinstalled", ask);
    return () => removeEventListener("appinstalled", ask);
  }, []);
  return granted;
}

/** What a browser withholds from an address that is neither HTTPS nor its own machine's. */
export function PlainHttp() {
  if (isSecureContext) return null;
  return (
    <p className="notice">
      <Info />
      <span>
        This address is plain HTTP, so the app cannot be installed, and opening or reloading it needs the server in
        reach. Keep this page open while you are offline. What you have played is saved either way.
      </span>
    </p>
  );
}
