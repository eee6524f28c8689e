import type { Colour, Gallery } from "../api/types";
import { t } from "../language/language.svelte";

export interface Heading {
  id: string;
  title: string;
  count?: number;
  colour?: Colour;
  note?: string;
  /** The symbol of a face that stands beside the title. */
  portrait?: string;
}

const heading = (id: string, title: string, faces?: unknown[], note?: string): Heading => ({
  id,
  title,
  count: faces?.length,
  note,
});

function missions(pack: Gallery, colour: Colour): Heading {
  const own = pack.missions.filter((face) => face.colour === colour);
  return {
    ...heading(`${colour}-missions`, t("gallery-missions", { colour }), own),
    colour,
    portrait: `face-${colour}`,
  };
}

function tiles(pack: Gallery, colour: Colour): Heading {
  const own = pack.tiles.filter((face) => face.colour === colour);
  return { ...heading(`${colour}-tiles`, t("gallery-tiles", { colour }), own), colour };
}

/** Returns the gallery's headings, in order. Their ids are the same in every language. */
export const sectionsOf = (pack: Gallery) => ({
  orangeMissions: missions(pack, "orange"),
  grayMissions: missions(pack, "gray"),
  greenMissions: missions(pack, "green"),
  starting: heading(
    "starting-tiles",
    t("gallery-starting-tiles"),
    pack.starting_tiles,
    t("gallery-starting-tiles-note"),
  ),
  orangeTiles: tiles(pack, "orange"),
  grayTiles: tiles(pack, "gray"),
  greenTiles: tiles(pack, "green"),
  advanced: heading("advanced-tiles", t("gallery-advanced-tiles"), pack.advanced_tiles),
  ravagers: {
    ...heading("ravagers", t("gallery-ravagers"), pack.ravagers),
    portrait: "face-ravager",
  },
  strips: heading("strips", t("gallery-strips"), pack.strips, t("gallery-strips-note")),
  halCards: {
    ...heading("hals-cards", t("gallery-hal-cards"), pack.hal_cards),
    portrait: "face-hal",
  },
  halChart: heading("hals-chart", t("gallery-hal-chart"), undefined, t("gallery-hal-chart-note")),
  actions: heading("actions", t("gallery-actions"), pack.actions, t("gallery-actions-note")),
  prices: heading("prices", t("gallery-prices")),
  bonuses: heading("bonuses", t("gallery-bonuses"), pack.bonuses, t("gallery-bonuses-note")),
});
