/** The app as one HTML file. A page that is opened from the disk may fetch nothing, so all of it goes inside. */
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import react from "@vitejs/plugin-react";
import { defineConfig, mergeConfig, type Plugin } from "vite";
import { licences } from "./scripts/licences.ts";
import { CONTENT_POLICY } from "./src/apps/server/policy.ts";
import site, { fonts } from "./vite.config.ts";

const ICON = `data:image/svg+xml;base64,${readFileSync("src/apps/web/public/icon.svg", "base64")}`;

const hashOf = (text: string) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

/** The site's policy, with "the page's own host" narrowed to what is inside the file. */
function policyFor(script: string, style: string): string {
  const inside: Record<string, string> = {
    script: hashOf(script),
    style: hashOf(style),
    img: "data:",
    font: "data:",
    worker: "blob:",
  };
  return CONTENT_POLICY.replace(/(\w+)-src 'self'/g, (_, kind) => `${kind}-src ${inside[kind] ?? ""}`.trim());
}

const oneFile: Plugin = {
  name: "one-file",
  // After Vite's own last changes to the script.
  generateBundle: {
    order: "post",
    handler(_, bundle) {
      /** Takes the one file with this ending out of the bundle. */
      const take = (ending: string): string => {
        const [file, ...others] = Object.values(bundle).filter(({ fileName }) => fileName.endsWith(ending));
        if (!file || others.length > 0) return this.error(`expected exactly one ${ending} file`);
        delete bundle[file.fileName];
        return (file.type === "chunk" ? file.code : Buffer.from(file.source).toString()).replaceAll("./icon.svg", ICON);
      };
      // HTML would take such a tag in one of the script's strings for its own.
      const script = take(".js").replace(/<(?=\/?script)/gi, "\\x3C");
      const style = take(".css");
      const notices = `${readFileSync("NOTICE", "utf8")}\n${take("licences.txt")}`;
      const head = [
        `<meta http-equiv="Content-Security-Policy" content="${policyFor(script, style)}" />`,
        `<style>${style}</style>`,
        `<script type="module">${script}</script>`,
        `<script type="text/plain" id="licences">\n${notices}</script>`,
      ];
      const source = take(".html")
        .replace(/ *<(script|link rel="(stylesheet|apple-touch-icon)")[^\n]*\n/g, "")
        .replace("</head>", () => `${head.join("\n")}\n</head>`);
      this.emitFile({ type: "asset", fileName: "Spellwright.html", source });
    },
  },
};

/** The worker is a bundle of its own here. It reads no system's long texts, so the file need not hold them twice. */
const withoutTexts: Plugin = {
  name: "without-texts",
  load: { filter: { id: /src\/systems\/[^/]+\/texts\.ts$/ }, handler: () => "export const texts = undefined;" },
};

const whole = { output: { codeSplitting: false } };

export default mergeConfig(
  { ...site, plugins: [react(), licences(fonts), oneFile] },
  defineConfig({
    mode: "one-file",
    resolve: { alias: [{ find: /\?worker$/, replacement: "?worker&inline" }] },
    build: {
      outDir: "../../../release",
      emptyOutDir: false,
      copyPublicDir: false,
      assetsInlineLimit: Number.POSITIVE_INFINITY,
      cssCodeSplit: false,
      chunkSizeWarningLimit: Number.POSITIVE_INFINITY,
      rolldownOptions: whole,
    },
    // Chromium starts no module worker for a page from the disk.
    worker: { format: "iife", rolldownOptions: whole, plugins: () => [withoutTexts] },
  }),
);
