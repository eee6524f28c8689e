/** Each tile has an id, so its way can be read from where it was and where it is. */
import type { Tile, View } from "../api/types";
import { ownerOf } from "../play/pieces";
import { type Cue, LANDING_MS } from "./cues";
import type { GameEvent } from "./events";

interface Lying {
  tile: Tile;
  spot: string;
  boostUp: boolean;
}

const NEXT_TILE_MS = 90;
/** A tile that slides in meets the row a little before it lands. */
const PUSH_MS = LANDING_MS * 0.7;

function tilesIn({ sectors, technology, decision, players, advanced }: View) {
  const tiles = new Map<string, Lying>();
  function note(tile: Tile | null | undefined, spot: string, boostUp = advanced) {
    // Everyone starts with the same three, so those are told apart by their owner.
    const owner = tile?.id.startsWith("starting-") ? ownerOf(spot) : "";
    if (tile) tiles.set(tile.id + owner, { tile, spot, boostUp });
  }
  for (const { colour, top_tile } of sectors) note(top_tile, `tile-stack:${colour}`);
  technology.display.forEach(({ tile }, n) => note(tile, `display:${n}`));
  technology.advanced.forEach(({ tile }, n) => note(tile, `advanced:${n}`));
  note(decision?.tile, "carried-tile");
  for (const { seat, grid, places, ejected_tiles } of players) {
    grid.forEach((cell, n) => note(cell?.tile, `cell:${seat}:${n}`, cell?.boost_up));
    for (const { tile, colour } of places) note(tile, `place:${seat}:${colour}`);
    for (const tile of ejected_tiles) note(tile, `ejected-tiles:${seat}`, false);
  }
  return tiles;
}

const rowOf = (spot: string) => spot.split(":")[0];
const showsTile = (spot: string) => !["ejected-tiles", "place"].includes(rowOf(spot));

export function tileCues(before: View, after: View, events: GameEvent[]): Cue[] {
  const [was, is] = [tilesIn(before), tilesIn(after)];
  const slide = events.find((event) => event.kind === "slide");
  const pushed = slide ? PUSH_MS : 0;
  const cues: Cue[] = [];
  let flown = 0;

  for (const [id, { spot: to, ...face }] of is) {
    const from = was.get(id)?.spot;
    if (from === to) continue;
    if (!from && rowOf(to) === "tile-stack") cues.push({ kind: "flip", to, at: NEXT_TILE_MS });
    else if (from && rowOf(from) === rowOf(to)) cues.push({ kind: "shift", from, to, at: pushed });
    else {
      const sliding = slide?.tile === id;
      const stack = face.tile.colour ? `tile-stack:${face.tile.colour}` : "advanced-stack";
      cues.push({
        kind: "flight",
        piece: { kind: "tile", ...face },
        from: from ?? stack,
        via: sliding ? [`slot:${slide.seat}:${slide.slot}`] : [],
        to,
        leaves: !!from && showsTile(from),
        lands: showsTile(to),
        at: sliding ? 0 : pushed || NEXT_TILE_MS * flown++,
      });
    }
  }

  for (const [id, { spot: from, ...face }] of was) {
    if (is.has(id)) continue;
    const hals = after.hal && ["display", "advanced"].includes(rowOf(from));
    cues.push({
      kind: "flight",
      piece: { kind: "tile", ...face },
      from,
      to: hals && after.technology.gone.includes(id) ? `player:${after.seats}` : null,
      leaves: showsTile(from),
      at: pushed || NEXT_TILE_MS * flown++,
    });
  }
  return cues;
}
