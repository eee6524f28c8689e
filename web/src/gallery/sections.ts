import type { Colour, Gallery } from "../api/types";
import { capital } from "../play/text";

export interface Heading {
  id: string;
  title: string;
  count?: number;
  colour?: Colour;
  note?: string;
}

function heading(title: string, faces?: unknown[], note?: string): Heading {
  const id = title.toLowerCase().replace("’", "").replaceAll(" ", "-");
  return { id, title, count: faces?.length, note };
}

function ofColour(colour: Colour, noun: string, faces: { colour: Colour | null }[]): Heading {
  const own = faces.filter((face) => face.colour === colour);
  return { ...heading(`${capital(colour)} ${noun}`, own), colour };
}

/** Returns the gallery's headings, in order. */
export const sectionsOf = (pack: Gallery) => ({
  orangeMissions: ofColour("orange", "Missions", pack.missions),
  grayMissions: ofColour("gray", "Missions", pack.missions),
  greenMissions: ofColour("green", "Missions", pack.missions),
  starting: heading("Starting tiles", pack.starting_tiles, "Each player has one of each."),
  orangeTiles: ofColour("orange", "tiles", pack.tiles),
  grayTiles: ofColour("gray", "tiles", pack.tiles),
  greenTiles: ofColour("green", "tiles", pack.tiles),
  advanced: heading("Advanced tiles", pack.advanced_tiles),
  ravagers: heading("Ravagers", pack.ravagers),
  strips: heading("Strips", pack.strips, "Lanes run from 0 to 4, with the point to the rear."),
  halCards: heading("Hal’s cards", pack.hal_cards),
  halChart: heading("Hal’s chart", undefined, "What he scores in place of each thing."),
  actions: heading("Actions", pack.actions, "In order round the frigate."),
  prices: heading("Prices"),
  bonuses: heading("Bonuses", pack.bonuses, "For starting later in the turn order."),
});
