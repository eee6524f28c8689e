/// <reference types="vitest/config" />
import { svelte } from "@sveltejs/vite-plugin-svelte";
import { defineConfig } from "vite";
import { catalogues } from "./catalogues.ts";
import { rulebook } from "./rulebook.ts";
import { serverApp } from "./serverApp.ts";

export default defineConfig({
  plugins: [catalogues(), rulebook(), serverApp(), svelte()],
  build: {
    outDir: "../src/black_angel/server/page",
    emptyOutDir: true,
    // The oldest browsers that the README names. The page needs `color-mix()`, `:has()`, container
    // queries, media queries with ranges and `toSorted`.
    target: ["chrome111", "edge111", "firefox121", "safari16.4", "ios16.4"],
    // The server's content security policy refuses fonts in data: addresses.
    assetsInlineLimit: 0,
  },
  // The tests run Svelte's browser build, as its server build has no reactivity.
  resolve: process.env.VITEST ? { conditions: ["browser"] } : undefined,
  test: {
    environment: "happy-dom",
    pool: "vmThreads",
    restoreMocks: true,
    unstubGlobals: true,
    setupFiles: "src/testing/setup.ts",
  },
  // `npm run dev` expects `black-angel serve --port 8000` beside it.
  server: { proxy: { "/api": { target: "http://127.0.0.1:8000", ws: true } } },
});
