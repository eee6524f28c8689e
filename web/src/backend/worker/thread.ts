/** The script of a Web Worker. It runs Python, and keeps nothing that would be missed. */
import { expose } from "comlink";
import { type EngineFiles, startPython } from "./python";

let call: (name: string, json: string) => string;

/**
 * Counts the bytes of all that is fetched from now on, and rejects if a download fails. Pyodide
 * fetches its own files, tells of no progress, and waits for ever if one does not come.
 */
function watchDownloads(count: (bytes: number) => void) {
  const plain = fetch;
  return new Promise<never>((_, fail) => {
    async function read(response: Response) {
      if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
      const reader = response.body!.getReader();
      for (let part; !(part = await reader.read()).done;) count(part.value.length);
    }
    self.fetch = async (...request) => {
      const pending = plain(...request);
      pending.then((response) => read(response.clone())).catch(fail);
      const response = await pending;
      // Not every host knows this type, and without it nothing can be compiled as it arrives.
      const type = "application/wasm";
      const mislabelled =
        response.url.endsWith(".wasm") && response.headers.get("Content-Type") !== type;
      return mislabelled
        ? new Response(response.body, { headers: { "Content-Type": type } })
        : response;
    };
  });
}

async function boot(files: EngineFiles) {
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all(
    ["pyodide.js", "pyodide.asm.js"].map((name) => import(/* @vite-ignore */ files.runtime + name)),
  );
  const read = async (address: string) =>
    new Uint8Array(await (await fetch(address)).arrayBuffer());
  ({ call } = await startPython(
    (options) => loadPyodide({ ...options, createPyodideModule }),
    files,
    read,
  ));
}

const thread = {
  /** Takes the lock with this name for life, so that whoever waits for it learns of a death. */
  live: (name: string) =>
    new Promise<void>((held) => navigator.locks.request(name, () => new Promise(() => held()))),

  async start(files: EngineFiles) {
    let loaded = 0;
    await Promise.race([
      watchDownloads((bytes) => postMessage({ loaded: (loaded += bytes) })),
      boot(files),
    ]);
  },

  call: (name: string, json: string) => call(name, json),
};

export type Thread = typeof thread;

expose(thread);
