import type { Hex } from "../../api/types";
import { t, text } from "../../language/language.svelte";
import type { Subject } from "../../play/inspector.svelte";
import type { Table } from "../../play/table.svelte";
import { sentences } from "../../play/text";

const titleOf = ({ mission, terrain }: Hex) =>
  mission ? text(mission.card.name) : t("hex-terrain", { terrain });

export const labelOf = (hex: Hex, note: string | null) =>
  sentences(t("hex-label", { title: titleOf(hex), strip: hex.strip, lane: hex.lane }), note);

export const aboutHex = (hex: Hex, note: string): Subject =>
  hex.mission
    ? { kind: "mission", card: hex.mission.card, note }
    : { kind: "text", title: titleOf(hex), note };

function useOf({ terrain }: Hex): string {
  if (terrain === "asteroids") return t("hex-asteroids");
  return terrain === "spes" ? t("hex-spes") : t("hex-free", { colour: terrain });
}

/** Returns all that bears on a hex, in sentences. */
export const noteOn = (table: Table, hex: Hex, draws: number | null) =>
  sentences(
    hex.mission ? t("hex-owner", table.who(hex.mission.owner)) : useOf(hex),
    !!hex.mission && table.faction(hex.mission.owner) === "hal" && t("hex-hals-mission"),
    hex.angel && t("hex-angel"),
    ...hex.ships.map((seat) => t("hex-ship", table.who(seat))),
    hex.ravagers > 0 && t("hex-ravagers", { n: hex.ravagers }),
    hex.comet && table.solo && !hex.mission && t("hex-comet"),
    !table.view.voyage.ending && hex.strip === 0 && t("hex-doomed"),
    table.view.space[hex.strip].spes_token && t("hex-token"),
    draws !== null && t("hex-draws", { n: draws }),
  );
