import type { Rollup } from "vite";

/**
 * Puts data in a JSON file of the page, and returns the code for its address. The page fetches such
 * a file rather than import it, since a browser may never retry an import that has failed.
 */
export function jsonAddress(context: Rollup.PluginContext, name: string, data: unknown): string {
  const source = JSON.stringify(data);
  if (context.environment.mode !== "build")
    return `"data:application/json;base64,${Buffer.from(source).toString("base64")}"`;
  const file = context.emitFile({ type: "asset", name: `${name}.json`, source });
  return `import.meta.ROLLUP_FILE_URL_${file}`;
}
