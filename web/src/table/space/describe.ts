import type { Hex } from "../../api/types";
import type { Subject } from "../../play/inspector.svelte";
import type { Table } from "../../play/table.svelte";
import { capital, listed, plural } from "../../play/text";

const TERRAINS = {
  orange: "Orange planet",
  gray: "Gray station",
  green: "Green fleet",
  asteroids: "Asteroids",
  spes: "The planet Spes",
};

const USES: Partial<Record<Hex["terrain"], string>> = {
  asteroids: "ships cannot pass through them",
  spes: "when the Black Angel arrives, the last rounds begin. It takes ships, but no Mission",
};

const titleOf = (hex: Hex) => hex.mission?.card.name ?? TERRAINS[hex.terrain];

export const labelOf = (hex: Hex, note: string | null) =>
  `${titleOf(hex)}, strip ${hex.strip}, lane ${hex.lane}.${note ? ` ${note}` : ""}`;

export const aboutHex = (hex: Hex, note: string): Subject =>
  hex.mission
    ? { kind: "mission", card: hex.mission.card, note }
    : { kind: "text", title: titleOf(hex), note };

/** Returns all that bears on a hex, in sentences. */
export function noteOn(table: Table, hex: Hex, draws: number | null): string {
  const facts = [
    !hex.mission && (USES[hex.terrain] ?? `it can take one ${hex.terrain} Mission`),
    hex.mission && `${table.whose(hex.mission.owner)} Mission`,
    hex.angel && "the Black Angel is here",
    hex.ships.length && `${listed(hex.ships.map((seat) => `${table.whose(seat)} ship`))}`,
    hex.ravagers &&
      `${plural(hex.ravagers, "Ravager icon")}, counted when a Mission is placed next door`,
    hex.comet && table.solo && !hex.mission && "a comet: Hal earns VP for a Mission here",
    !table.view.voyage.ending && hex.strip === 0 && "it is ejected at the next advance",
    table.view.space[hex.strip].spes_token &&
      "its strip bears the Spes token, and will return with the planet",
    draws !== null && `a Mission here would draw ${plural(draws, "Ravager")}`,
  ];
  return facts.flatMap((fact) => (fact ? `${capital(fact)}.` : [])).join(" ");
}
