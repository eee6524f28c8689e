import type { Gallery } from "../api/types";
import { t } from "../language/language.svelte";

/** The ids of the faces that have none in a game. They count from 0 here. */
export const stripId = (n: number) => `strip-${n + 1}`;
export const bonusId = (n: number) => `bonus-${n + 1}`;

const numbered = (faces: { id: string }[], label: (args: { number: number }) => string) =>
  faces.map(({ id }, n) => [id, label({ number: n + 1 })]);

/** Returns what the gallery calls each face, by its id. */
export const labelsOf = (pack: Gallery): Record<string, string> =>
  Object.fromEntries([
    ...numbered(pack.missions, (args) => t("gallery-mission", args)),
    ...numbered(pack.starting_tiles, (args) => t("gallery-starting-tile", args)),
    ...numbered(pack.tiles, (args) => t("gallery-tile", args)),
    ...numbered(pack.advanced_tiles, (args) => t("gallery-advanced-tile", args)),
    ...numbered(pack.ravagers, (args) => t("gallery-ravager", args)),
    ...pack.strips.map((_, n) => [stripId(n), t("gallery-strip", { number: n + 1 })]),
    ...numbered(pack.hal_cards, (args) => t("gallery-hal-card", args)),
    ["hal-chart", t("gallery-hal-chart")],
    ["actions", t("gallery-actions")],
    ["prices", t("gallery-prices")],
    ...pack.bonuses.map((_, n) => [bonusId(n), t("gallery-bonus", { place: n + 2 })]),
  ]);
