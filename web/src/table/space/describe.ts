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

/** A hex's label for screen readers, and what it shows when inspected. */
export function describeHex(
  table: Table,
  hex: Hex,
  draws: number | null,
): { label: string; about: Subject | null } {
  const title = hex.mission?.card.name ?? TERRAINS[hex.terrain];
  const facts = [
    hex.mission && `${table.whose(hex.mission.owner)} Mission`,
    hex.angel && "the Black Angel is here",
    hex.ships.length && `${listed(hex.ships.map((seat) => `${table.whose(seat)} ship`))}`,
    hex.ravagers &&
      `${plural(hex.ravagers, "Ravager icon")}, counted when a Mission is placed next door`,
    hex.comet && table.view.hal && !hex.mission && "a comet: Hal earns VP for a Mission here",
    draws !== null && `a Mission here would draw ${plural(draws, "Ravager")}`,
  ];
  const note = facts.flatMap((fact) => (fact ? `${capital(fact)}.` : [])).join(" ");
  const label = `${title}, strip ${hex.strip}, lane ${hex.lane}. ${note}`;
  if (hex.mission) return { label, about: { kind: "mission", card: hex.mission.card, note } };
  // While a ship seeks a hex, a popover would hide its path.
  const quiet = !note || table.picker.through(`hex:${hex.strip}:${hex.lane}`).length;
  return { label, about: quiet ? null : { kind: "text", title, note } };
}
