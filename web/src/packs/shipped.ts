/** The packs that come with the game. */
import type { ShippedName } from "../backend/editing";
import { type Message, msg } from "../language/messages";

export const SHIPPED: Record<ShippedName, { name: Message; note: Message }> = {
  standard: { name: msg("standard-pack-name"), note: msg("standard-pack-note") },
  lean: { name: msg("lean-pack-name"), note: msg("lean-pack-note") },
};

export const SHIPPED_NAMES = Object.keys(SHIPPED) as ShippedName[];

export const isShipped = (id: string | undefined): id is ShippedName =>
  SHIPPED_NAMES.includes(id as ShippedName);
