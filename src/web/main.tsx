import "./no-eval.ts";
import "./styles/index.css";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { App } from "./app.tsx";

const root = document.getElementById("app");
if (!root) throw new Error("the page has nowhere to put the app");

createRoot(root).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
