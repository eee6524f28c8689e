import { svelte } from "@sveltejs/vite-plugin-svelte";
import { defineConfig } from "vite";
import { rulebook } from "./rulebook.ts";

export default defineConfig({
  plugins: [rulebook(), svelte()],
  build: {
    outDir: "../src/black_angel/server/page",
    emptyOutDir: true,
    // The server's content security policy refuses fonts in data: addresses.
    assetsInlineLimit: 0,
  },
  // `npm run dev` expects `black-angel serve --port 8000` beside it.
  server: { proxy: { "/api": { target: "http://127.0.0.1:8000", ws: true } } },
});
