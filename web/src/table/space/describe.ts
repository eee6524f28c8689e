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

/** A hex's label for screen readers, and what it shows when inspected. */
export function describeHex(
  table: Table,
  hex: Hex,
  draws: number | null,
  lit: boolean,
): { label: string; about: Subject | null } {
  const title = hex.mission?.card.name ?? TERRAINS[hex.terrain];
  const facts = [
    !hex.mission && (USES[hex.terrain] ?? `it can take one ${hex.terrain} Mission`),
    hex.mission && `${table.whose(hex.mission.owner)} Mission`,
    hex.angel && "the Black Angel is here",
    hex.ships.length && `${listed(hex.ships.map((seat) => `${table.whose(seat)} ship`))}`,
    hex.ravagers &&
      `${plural(hex.ravagers, "Ravager icon")}, counted when a Mission is placed next door`,
    hex.comet && table.view.hal && !hex.mission && "a comet: Hal earns VP for a Mission here",
    !table.view.voyage.ending && hex.strip === 0 && "it is ejected at the next advance",
    table.view.space[hex.strip].spes_token &&
      "its strip bears the Spes token, and will return with the planet",
    draws !== null && `a Mission here would draw ${plural(draws, "Ravager")}`,
  ];
  const note = facts.flatMap((fact) => (fact ? `${capital(fact)}.` : [])).join(" ");
  const label = `${title}, strip ${hex.strip}, lane ${hex.lane}.${lit ? ` ${note}` : ""}`;
  if (hex.mission) return { label, about: { kind: "mission", card: hex.mission.card, note } };
  // While a ship seeks a hex, what the flight would do is enough.
  return { label, about: lit ? null : { kind: "text", title, note } };
}
