import type { Message } from "../../language/messages";
import type { Palette, Part } from "../forms";

/** Returns what an icon with its amount says, such as "2 ships". */
export function partName({ icon, colour, n }: Part, { costs, gains }: Palette): Message {
  const { text } = [...gains, ...costs].find(
    ({ part }) => part.icon === icon && part.colour === colour,
  )!;
  return { ...text, args: { ...text.args, n } };
}
