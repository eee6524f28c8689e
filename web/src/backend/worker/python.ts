/** Starts Pyodide on the site's files. It runs in a Web Worker, and under Node. */
import type { loadPyodide } from "pyodide";
import type { PyBuffer } from "pyodide/ffi";
import { networks } from "./network.ts";

/** Where the files are. `runtime` is a folder, which ends in a slash. */
export interface EngineFiles {
  runtime: string;
  game: string;
}

/** What the build knows of the engine. `bytes` is the size of what a worker fetches. */
export interface Engine extends EngineFiles {
  bytes: number;
  facts: { bots: string[]; levels: string[]; styles: string[]; name_length: number };
}

// Pydantic's core is machine code, which Python cannot import from a zip.
const START = `
import sys
from importlib.util import spec_from_file_location

class CoreFinder:
    def find_spec(self, name, path, target=None):
        if name == "pydantic_core._pydantic_core":
            return spec_from_file_location(name, "/lib/core.so")

sys.meta_path.append(CoreFinder())
sys.path.insert(0, "/lib/game.zip")

from black_angel.browser import calls, network

calls.warm_up()
`;

/** Returns Pyodide, and `call`, which is `black_angel.browser.calls.call`. */
export async function startPython(
  load: typeof loadPyodide,
  { runtime, game }: EngineFiles,
  read: (address: string) => Promise<Uint8Array>,
) {
  const [pyodide, core, archive] = await Promise.all([
    load({ indexURL: runtime, env: { PYDANTIC_DISABLE_PLUGINS: "1" } }),
    read(`${runtime}pydantic_core.wasm`),
    read(game),
  ]);
  pyodide.FS.writeFile("/lib/core.so", core);
  pyodide.FS.writeFile("/lib/game.zip", archive);
  pyodide.runPython(START);
  pyodide.runPython("network.use_networks")((bot: keyof typeof networks, ...layers: PyBuffer[]) => {
    const predict = networks[bot](
      ...layers.map((bytes) => new Float32Array(bytesOf(bytes).buffer)),
    );
    return (rows: PyBuffer) => predict(bytesOf(rows));
  });
  const call: (name: string, json: string) => string = pyodide.runPython("calls.call");
  return { pyodide, call };
}

/** Returns a copy of Python's bytes. */
const bytesOf = (bytes: PyBuffer): Uint8Array => bytes.toJs();
