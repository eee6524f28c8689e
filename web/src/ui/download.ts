/** How long the browser is given to begin saving a file, before its memory is freed. */
const SAVING_MS = 60_000;

/** Has the browser save a file under this name. */
export function download(file: Blob, name: string) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), SAVING_MS);
}
