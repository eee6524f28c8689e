import type { MoveUpdate, Patch, TableState, View } from "../api/types";

type Branch = Record<string | number, unknown>;

/** Returns the table after a move. Its view shares all unchanged parts with the one `before`. */
export function afterMove(before: View, { table, patches }: MoveUpdate): TableState {
  const view = patches.reduce((tree, [path, value]) => set(tree, path, value) as View, before);
  return { ...table, view };
}

function set(tree: unknown, [key, ...rest]: Patch[0], value: unknown): unknown {
  if (key === undefined) return value;
  const copy = (Array.isArray(tree) ? [...tree] : { ...(tree as Branch) }) as Branch;
  copy[key] = set(copy[key], rest, value);
  return copy;
}
