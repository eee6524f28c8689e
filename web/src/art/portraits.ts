/** The bots that have a face of their own, in `Minds`, `Ranks` and `Characters`. */
const DRAWN = [
  ...["random", "easy", "normal", "expert"],
  ...["beginner", "novice", "apprentice", "amateur", "skilled", "strong", "elite", "master"],
  ...["trader", "builder", "hunter", "rusher"],
];

/** Returns the symbol of a seat's occupant, or null for a person, who has only an emblem. */
export function portraitOf(kind: string): string | null {
  if (kind === "human" || kind === "open") return null;
  return `face-${DRAWN.includes(kind) ? kind : "custom"}`;
}
