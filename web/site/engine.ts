/**
 * Writes the engine's files: `node site/engine.ts LIBRARIES FOLDER`. LIBRARIES has the installed
 * wheels. FOLDER gets `public/`, which is served as it is, and `engine.json`, which describes it.
 */
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { loadPyodide } from "pyodide";
import type { Engine } from "../src/backend/worker/python.ts";
import { startUnderNode } from "./node.ts";

const [libraries, folder] = process.argv.slice(2);
const ROOT = fileURLToPath(new URL("../..", import.meta.url));

const ofPyodide = (name: string) =>
  readFileSync(join(dirname(createRequire(import.meta.url).resolve("pyodide")), name));

/** Returns the zips and Pydantic's core. Only the Python that will run bytecode can write it. */
async function compile() {
  // This leaves out each instruction's columns, which a traceback with no source cannot show.
  const pyodide = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } });
  pyodide.mountNodeFS("/libraries", libraries);
  pyodide.mountNodeFS("/project", ROOT);
  pyodide.runPython(readFileSync(join(ROOT, "build_hooks", "site_bytecode.py"), "utf-8"));
  return ["libraries.zip", "game.zip", "core.so"].map((name) =>
    pyodide.FS.readFile(`/tmp/${name}`),
  );
}

function hashOf(...contents: (Uint8Array | string)[]) {
  const hash = createHash("sha256");
  for (const content of contents) hash.update(content);
  return hash.digest("hex").slice(0, 12);
}

const [stdlib, archive, core] = await compile();
const { info } = JSON.parse(ofPyodide("pyodide-lock.json").toString());
const fetched = {
  "pyodide.asm.wasm": ofPyodide("pyodide.asm.wasm"),
  "python_stdlib.zip": stdlib,
  "pydantic_core.wasm": core,
  "pyodide-lock.json": JSON.stringify({ info, packages: {} }),
};
const runtimeFiles = {
  ...fetched,
  // Not every host knows that .mjs is JavaScript.
  "pyodide.js": ofPyodide("pyodide.mjs"),
  "pyodide.asm.js": ofPyodide("pyodide.asm.mjs"),
};

// The runtime seldom changes, so an update is mostly the game's zip alone.
const runtime = `engine/runtime-${hashOf(...Object.values(runtimeFiles))}/`;
const game = `engine/game-${hashOf(archive)}.zip`;
const at = (path: string) => join(folder, "public", path);
mkdirSync(at(runtime), { recursive: true });
for (const [name, content] of Object.entries(runtimeFiles))
  writeFileSync(at(runtime + name), content);
writeFileSync(at(game), archive);

const { call } = await startUnderNode({ runtime: at(runtime), game: at(game) });
const engine: Engine = {
  runtime,
  game,
  bytes: [...Object.values(fetched), archive].reduce((sum, { length }) => sum + length, 0),
  facts: JSON.parse(call("playing.facts", "{}")).answer,
};
writeFileSync(join(folder, "engine.json"), JSON.stringify(engine));
