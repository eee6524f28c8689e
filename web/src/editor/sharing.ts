import { isSame } from "./forms";

/**
 * Returns `fresh`, with the objects of `old` for the fields and list items that are the same, so
 * that an edit redraws only its own face.
 */
export function sharingWith<T extends object>(old: T, fresh: T): T {
  const fields = Object.entries(fresh).map(([key, value]) => {
    const before = old[key as keyof T];
    if (isSame(before, value)) return [key, before];
    if (!Array.isArray(value) || !Array.isArray(before)) return [key, value];
    return [key, value.map((item, n) => (isSame(before[n], item) ? before[n] : item))];
  });
  return Object.fromEntries(fields);
}
