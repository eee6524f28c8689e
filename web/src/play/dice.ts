import { COLOURS, type Die, type Player } from "../api/types";
import type { Subject } from "./inspector.svelte";
import { plural } from "./text";

export const tellDie = ({ colour, value, counts_as }: Die) =>
  `${colour} ${value}${counts_as === colour ? "" : `, counting as ${counts_as}`}`;

export const aboutDie = (die: Die, title: string): Subject => ({
  kind: "text",
  title: `${title}: ${tellDie(die)}`,
  note: `It gives ${plural(die.value, "pip")} to spend on one ${die.counts_as} action or Mission.`,
});

/**
 * Returns a player's dice in order. With more than there is `room` for, equal dice share a pile.
 */
export function pilesOf({ seat, dice }: Player, room: number) {
  const sorted = dice.toSorted(
    (a, b) => COLOURS.indexOf(a.colour) - COLOURS.indexOf(b.colour) || a.value - b.value,
  );
  const names = sorted.map((die) => `die:${seat}:${die.colour}:${die.value}:${die.counts_as}`);
  return sorted.flatMap((die, index) => {
    const name = names[index];
    const copy = index - names.indexOf(name);
    if (dice.length <= room) return { die, name, copy, n: 1 };
    return copy ? [] : { die, name, copy, n: names.filter((other) => other === name).length };
  });
}
