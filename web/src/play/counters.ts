/** A player's counters, each with what it is for. */
import { COLOURS, type Player, type Word } from "../api/types";
import { capital } from "./text";

export interface Counter {
  name: string;
  n: number;
  picture: Word;
  note?: string;
  spot?: string;
}

const icon = (icon: Word["icon"], colour?: Word["colour"]): Word => ({ text: "", icon, colour });

export const goodsOf = ({ seat, resources, debris, ships, break_room }: Player): Counter[] => [
  {
    name: "Resources",
    n: resources,
    picture: icon("resource"),
    note: "One buys another’s die, or locks one of your own in Sequence B.",
    spot: `resources:${seat}`,
  },
  {
    name: "Debris",
    n: debris,
    picture: icon("debris"),
    note: "One turns your own die to its opposite face: 0 and 2, 1 and 3.",
    spot: `debris:${seat}`,
  },
  {
    name: "Ships",
    n: ships,
    picture: icon("ship"),
    note: "To launch one takes a robot from the break room.",
    spot: `ships:${seat}`,
  },
  {
    name: "Break room",
    n: break_room,
    picture: icon("robot"),
    note: "These robots can fly a new ship, own a Mission or move to a workstation. A gain of robots brings more from the supply.",
    spot: `break-room:${seat}`,
  },
];

export const handOf = ({ hand_counts }: Player): Counter[] => [
  ...COLOURS.map((colour, n) => ({
    name: `${capital(colour)} Missions in hand`,
    n: hand_counts.missions[n],
    picture: icon("mission", colour),
  })),
  { name: "Ravager cards", n: hand_counts.ravagers, picture: icon("ravager-card") },
];

export const ejectedTilesOf = ({ seat, ejected_tiles }: Player): Counter => ({
  name: "Ejected tiles",
  n: ejected_tiles.length,
  picture: icon("ejected-tile"),
  note: "Tiles pushed off the grid. They no longer fire, but can be sold.",
  spot: `ejected-tiles:${seat}`,
});

export const ejectedOf = (player: Player): Counter[] => [
  ...player.places.map(({ colour, missions }) => ({
    name: `Ejected ${colour} Missions`,
    n: missions.length,
    picture: icon("ejected-mission", colour),
    spot: `place:${player.seat}:${colour}`,
  })),
  ejectedTilesOf(player),
];
