/** A player's counters, each with what it is for. */
import { COLOURS, type Player, type Picture } from "../api/types";
import { t } from "../language/language.svelte";

export interface Counter {
  name: string;
  n: number;
  picture: Picture;
  note?: string;
  spot?: string;
}

const icon = (icon: Picture["icon"], colour?: Picture["colour"]): Picture => ({ icon, colour });

export const goodsOf = ({ seat, resources, debris, ships, break_room }: Player): Counter[] => [
  {
    name: t("counter-resources"),
    n: resources,
    picture: icon("resource"),
    note: t("counter-resources-note"),
    spot: `resources:${seat}`,
  },
  {
    name: t("counter-debris"),
    n: debris,
    picture: icon("debris"),
    note: t("counter-debris-note"),
    spot: `debris:${seat}`,
  },
  {
    name: t("counter-ships"),
    n: ships,
    picture: icon("ship"),
    note: t("counter-ships-note"),
    spot: `ships:${seat}`,
  },
  {
    name: t("counter-break-room"),
    n: break_room,
    picture: icon("robot"),
    note: t("counter-break-room-note"),
    spot: `break-room:${seat}`,
  },
];

export const handOf = ({ hand_counts }: Player): Counter[] => [
  ...COLOURS.map((colour, n) => ({
    name: t("counter-missions", { colour }),
    n: hand_counts.missions[n],
    picture: icon("mission", colour),
  })),
  { name: t("counter-ravager-cards"), n: hand_counts.ravagers, picture: icon("ravager-card") },
];

export const ejectedTilesOf = ({ seat, ejected_tiles }: Player): Counter => ({
  name: t("counter-ejected-tiles"),
  n: ejected_tiles.length,
  picture: icon("ejected-tile"),
  note: t("counter-ejected-tiles-note"),
  spot: `ejected-tiles:${seat}`,
});

export const ejectedOf = (player: Player): Counter[] => [
  ...player.places.map(({ colour, missions }) => ({
    name: t("counter-ejected-missions", { colour }),
    n: missions.length,
    picture: icon("ejected-mission", colour),
    spot: `place:${player.seat}:${colour}`,
  })),
  ejectedTilesOf(player),
];
