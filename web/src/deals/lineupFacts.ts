import type { HalStart } from "../api/types";
import { setupFacts } from "../home/setupFacts";
import { FIRST_SETUP } from "../settings/lastGame";

/** Returns what a game with seats of these `kinds` is, in a few words each. */
export const lineupFacts = (kinds: string[], halStart: number | null, advanced: boolean) =>
  setupFacts(
    {
      ...FIRST_SETUP,
      count: kinds.length,
      seats: kinds.map((kind) => ({ kind, name: "" })),
      halStart: halStart as HalStart,
      advanced,
    },
    null,
  );
