/** Runs Python from the standard input in a built site's engine: `node site_python.mts SITE`. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { startUnderNode } from "../../web/site/node.ts";

const folder = join(process.argv[2], "engine");
const [game, runtime] = readdirSync(folder)
  .sort()
  .map((name) => join(folder, name));
const { pyodide } = await startUnderNode({ game, runtime: `${runtime}/` });
pyodide.runPython(readFileSync(0, "utf-8"));
