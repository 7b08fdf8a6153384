import { join } from "node:path";
import react from "@vitejs/plugin-react";
import { defineConfig, type Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import manifest from "./package.json" with { type: "json" };
import { chunks, sharedWorkers } from "./scripts/chunks.ts";
import { gzipped } from "./scripts/gzipped.ts";
import { licences } from "./scripts/licences.ts";
import { CONTENT_POLICY } from "./src/apps/server/policy.ts";

/** In the build alone, since Vite's development server works by inline scripts and styles. */
const contentPolicy: Plugin = {
  name: "content-policy",
  apply: "build",
  transformIndexHtml: () => [
    { tag: "meta", attrs: { "http-equiv": "Content-Security-Policy", content: CONTENT_POLICY } },
  ],
};

const installable = VitePWA({
  // Updates install only after the user confirms: see src/apps/web/pwa.tsx.
  registerType: "prompt",
  injectRegister: false,
  includeManifestIcons: false,
  workbox: { globPatterns: ["**/*.{html,js,css,woff2,svg,png}"], clientsClaim: true, navigateFallback: null },
  manifest: {
    name: "Spellwright",
    short_name: "Spellwright",
    description: manifest.description,
    theme_color: "#16130f",
    background_color: "#16130f",
    icons: [
      { src: "icon.svg", sizes: "any", type: "image/svg+xml" },
      { src: "icon-192.png", sizes: "192x192", type: "image/png" },
      { src: "icon-512.png", sizes: "512x512", type: "image/png" },
      { src: "icon-512.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
    ],
  },
});

export const fonts = ["@fontsource-variable/alegreya", "@fontsource-variable/source-sans-3"];

/** The style sheet brings in the fonts, and the service worker is bundled apart. */
const outsideTheBundle = [...fonts, "workbox-core", "workbox-precaching", "workbox-routing", "workbox-strategies"];

export default defineConfig({
  root: "src/apps/web",
  // Relative, so that the build works under any path of any static host.
  base: "./",
  resolve: {
    alias: [
      // Dexie's usual entry is compiled to ES5, and is larger.
      { find: "dexie", replacement: "dexie/dist/modern/dexie.mjs" },
      // An added system imports the package by name, and shares the app's copy.
      { find: /^spellwright\/(.+)/, replacement: join(import.meta.dirname, "src/exports/$1.ts") },
    ],
  },
  // bench/size.js holds the budget for size.
  build: {
    outDir: "../../../dist/web",
    emptyOutDir: true,
    assetsInlineLimit: 0,
    modulePreload: {
      polyfill: false,
      // Preloading needs the DOM, so it is left to the files that no worker loads.
      resolveDependencies: (_, files, { hostId }) => (/^(index\.html|assets\/app-)/.test(hostId) ? files : []),
    },
    rolldownOptions: { output: chunks },
    chunkSizeWarningLimit: 1200,
  },
  // A worker loads systems by `import()` too.
  worker: { format: "es" },
  plugins: [react(), sharedWorkers, contentPolicy, installable, licences(outsideTheBundle), gzipped],
});
