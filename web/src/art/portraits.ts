/** The bots that have a face of their own in `Minds.svelte`. */
const DRAWN = ["random", "easy", "normal", "expert"];

/** Returns the symbol of a seat's occupant, or null for a person, who has only an emblem. */
export function portraitOf(kind: string): string | null {
  if (kind === "human" || kind === "open") return null;
  return `face-${DRAWN.includes(kind) ? kind : "custom"}`;
}
