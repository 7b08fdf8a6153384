import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import type { Plugin } from "vite";

/** Writes NAME.gz beside each text file, for `serve` to send. Browsers take no Brotli over plain HTTP, as phones join. */
export const gzipped: Plugin = {
  name: "gzipped",
  apply: "build",
  closeBundle: {
    // After the service worker has been written.
    order: "post",
    handler(error) {
      if (error) return;
      const { root, build } = this.environment.config;
      const folder = resolve(root, build.outDir);
      for (const name of readdirSync(folder, { recursive: true, encoding: "utf8" })) {
        const path = join(folder, name);
        if (/\.(html|js|css)$/.test(name)) writeFileSync(`${path}.gz`, gzipSync(readFileSync(path), { level: 9 }));
      }
    },
  },
};
