/** Returns what a key asks for, if it is Undo or Redo, and takes it. A text field keeps its own. */
export function undoKey(event: KeyboardEvent): "undo" | "redo" | null {
  const key = event.key?.toLowerCase();
  const isCommand = (event.ctrlKey || event.metaKey) && !event.altKey;
  if (!isCommand || event.target instanceof HTMLInputElement || !["z", "y"].includes(key))
    return null;
  event.preventDefault();
  return key === "z" && !event.shiftKey ? "undo" : "redo";
}
