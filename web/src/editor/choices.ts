/** What each tap does to an effect. */
import type { Choice, Part } from "./forms";

export type Side = keyof Choice;

/** Where the next tap goes: a choice, and any icon of it that the amount's keys change. */
export interface Cursor {
  choice: number;
  part: { side: Side; index: number } | null;
}

export const emptyChoice = (): Choice => ({ cost: [], gain: [] });

export const endOf = (choices: Choice[]): Cursor => ({ choice: choices.length - 1, part: null });

export const partAt = (choices: Choice[], { choice, part }: Cursor): Part | undefined =>
  part ? choices[choice]?.[part.side][part.index] : undefined;

/**
 * Adds an icon to a choice, and returns where it is. If the choice has that icon already, its amount
 * rises by one, except that VP are set and each ship move is its own.
 */
export function addPart(
  choices: Choice[],
  choice: number,
  side: Side,
  part: Part,
  most: number,
): Cursor {
  const parts = choices[choice][side];
  const isLike = ({ icon, colour }: Part) => icon === part.icon && colour === part.colour;
  let index = part.icon === "ship-move" ? -1 : parts.findIndex(isLike);
  if (index < 0) index = parts.push({ ...part }) - 1;
  else parts[index].n = part.icon === "vp" ? part.n : Math.min(parts[index].n + 1, most);
  return { choice, part: { side, index } };
}

/** Removes the icon at the cursor, or with none the whole choice. One choice always stays. */
export function removeAt(choices: Choice[], { choice, part }: Cursor): Cursor {
  if (part) {
    choices[choice][part.side].splice(part.index, 1);
    return { choice, part: null };
  }
  choices.splice(choice, 1);
  if (!choices.length) choices.push(emptyChoice());
  return endOf(choices);
}
