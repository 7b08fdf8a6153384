import "./no-eval.ts";
import "./styles/index.css";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { App } from "./app.tsx";
import { isOneFile, keepInstallOffer, keepOffline } from "./pwa.tsx";
import { ignoreRepeats } from "./shell/gestures.ts";
import { upgradeShelf } from "./storage/shelf.ts";

const root = document.getElementById("app");
if (!root) throw new Error("the page has nowhere to put the app");

ignoreRepeats();
keepInstallOffer();

// Whatever stops an upgrade also stops the screen that reads that campaign, which says why.
upgradeShelf()
  .catch(() => {})
  .then(() =>
    createRoot(root).render(
      <StrictMode>
        <App />
      </StrictMode>,
    ),
  );

// Plain HTTP and some private windows have no service workers. The app then works for as long as its host is in reach.
if (import.meta.env.PROD && !isOneFile) {
  keepOffline().catch((error) => console.warn("Spellwright will not work offline.", error));
}
