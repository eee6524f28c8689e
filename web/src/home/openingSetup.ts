import { backend } from "../backend";
import { facts } from "../backend/facts.svelte";
import { isBot } from "../online/seats/seats";
import { FIRST_SETUP, lastGame, type Setup } from "../settings/lastGame";

/** Whom the form is opened for: those of the last game, invited friends, or people at one screen. */
export type Company = "last" | "open" | "human";

/** Returns whether a seat can be of this kind here. A host may have lost a bot of its own. */
const isOffered = (kind: string) =>
  isBot(kind) ? (facts()?.bots.includes(kind) ?? true) : kind === "human" || !!backend.online;

/** Returns the last game's setup, with its seats changed if it was not for this company. */
export function openingSetup(company: Company): Setup {
  const last = lastGame.setup ?? FIRST_SETUP;
  const seats = last.seats.map(({ kind, name }) => ({
    kind: isOffered(kind) ? kind : "normal",
    name,
  }));
  const suits = seats.slice(1, last.count).some(({ kind }) => kind === company);
  if (company === "last" || suits) return { ...last, seats };
  const friends = seats.map((_, n) => ({ kind: n ? company : "human", name: "" }));
  return { ...last, count: 2, seats: friends, hints: null };
}
