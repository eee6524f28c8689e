import { COLOURS, type Die, type Player } from "../api/types";
import { t } from "../language/language.svelte";
import { type Message, msg } from "../language/messages";
import type { Subject } from "./inspector.svelte";

/** Returns a die in words, such as "gray 2". */
export function dieMsg({ colour, value: n, counts_as }: Die): Message {
  if (counts_as === colour) return msg("die-face", { colour, n });
  return msg("die-face-recoloured", { colour, n, as: msg("colour", { colour: counts_as }) });
}

export const aboutDie = (die: Die, title: string): Subject => ({
  kind: "text",
  title,
  note: t("die-note", { n: die.value, colour: die.counts_as }),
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
