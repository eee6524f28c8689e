/** The engine's events that move something. Others are sent too, and are passed over. */
import type { CardColour, Colour, Die } from "../api/types";

export type Good = "resource" | "debris" | "ship" | "robot" | "ravager-card";

/** By kind, its facts. A card's id is there only if this viewer may know it. */
export interface Facts {
  "play-card": { colour: CardColour; slot: number; card?: string };
  draw: { colour: Colour; count: number; cards?: string[] };
  keep: { card?: string };
  discard: { colour: Colour; card?: string };
  place: { card: string; hex: number[] };
  activate: { hex: number[] };
  "owners-use": { card: string };
  "eject-mission": { card: string };
  payout: { card: string };
  "clear-board": object;
  "hal-card": object;

  "take-die": { die: Die; owner: number };
  "turn-die": object;
  "change-die": { owner: number; die: Die; to: Die };
  lock: { die: Die; paid: boolean };
  "sequence-b": { returned: Die[] };
  "return-dice": { returned: Die[] };
  roll: { dice: Die[] };
  action: { action: number };

  fire: { cell: number };
  cube: { cell: number };
  "turn-tile": { cell: number };
  slide: { tile: string; slot: number };

  gain: { goods: Partial<Record<Good, number>> };
  pay: { goods: Partial<Record<Good, number>> };
  score: { vp: number };
  "move-robot": { colour: Colour; inward: boolean };
  "neutral-leaves": { colour: Colour };

  fly: { launched: boolean; path: number[][] };
  "eject-ships": { ships: number };

  ravager: { action: number };
  "stack-full": { action: number };
  penalty: { action: number; penalty: string };
  "damage-action": { action: number };
  "damage-die": { colour: Colour };
  "repair-action": { action: number };
  "repair-die": { colour: Colour };
  destroy: { action: number; cards: number; freed: number[] };
}

export type Kind = keyof Facts;

/** The Ravagers' own events have no seat, and nothing reads it from them. */
export type GameEvent<K extends Kind = Kind> = {
  [k in K]: { kind: k; seat: number } & Facts[k];
}[K];
