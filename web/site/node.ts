import { readFile } from "node:fs/promises";
import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { type EngineFiles, startPython } from "../src/backend/worker/python.ts";

/** Starts a built site's Python under Node, for the build and the tests. */
export const startUnderNode = (files: EngineFiles) =>
  startPython((options) => loadPyodide({ ...options, createPyodideModule }), files, readFile);
