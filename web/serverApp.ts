/** Gives a server's page its manifest and its service worker. The static site has its own. */
import { fileURLToPath } from "node:url";
import { build, type Plugin, type Rollup } from "vite";
import { ICON_SIZES, iconFile, manifestOf } from "./homeScreen.ts";

const WORKER = fileURLToPath(new URL("src/alerts/serviceWorker.ts", import.meta.url));
const MANIFEST = "manifest.webmanifest";

/** Returns the worker as one plain script, since Firefox 121 runs no module as a service worker. */
async function workerCode(pictures: object, target: string | string[] | false) {
  const [{ output }] = (await build({
    configFile: false,
    logLevel: "warn",
    define: { __PICTURES__: JSON.stringify(pictures) },
    build: { write: false, target, lib: { entry: WORKER, formats: ["iife"], name: "worker" } },
  })) as Rollup.RollupOutput[];
  return output[0].code;
}

export function serverApp(): Plugin {
  const addresses: Record<string, string> = {};
  return {
    name: "server-app",
    apply: (_config, { command, mode }) => command === "build" && mode !== "site",
    generateBundle: {
      // The page's HTML, which names an icon, is written after this.
      order: "pre",
      async handler() {
        for (const name of ["badge", ...ICON_SIZES.map((size) => `icon-${size}`)]) {
          const file = this.emitFile({
            type: "asset",
            name: `${name}.png`,
            source: iconFile(name),
          });
          addresses[name] = `/${this.getFileName(file)}`;
        }
        const manifest = { ...manifestOf((size) => addresses[`icon-${size}`]), start_url: "/" };
        this.emitFile({ type: "asset", fileName: MANIFEST, source: JSON.stringify(manifest) });

        const pictures = { icon: addresses["icon-192"], badge: addresses.badge };
        const source = await workerCode(pictures, this.environment.config.build.target);
        this.emitFile({ type: "asset", fileName: "service-worker.js", source });
      },
    },
    transformIndexHtml: () =>
      [
        { rel: "manifest", href: `/${MANIFEST}` },
        { rel: "apple-touch-icon", href: addresses["icon-180"] },
      ].map((attrs) => ({ tag: "link", attrs, injectTo: "head" })),
  };
}
