import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";

export default defineConfig({
  root: "src/web",
  // Relative, so that the build works under any path of any static host.
  base: "./",
  build: { outDir: "../../dist/web", emptyOutDir: true, assetsInlineLimit: 0 },
  plugins: [react()],
});
