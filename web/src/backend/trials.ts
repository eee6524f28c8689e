import type { Schemas } from "../api/types";

export type TrialAnswer = Schemas["TrialAnswer"];
export type TrialFace = Schemas["TrialFace"];
export type TrialFigure = Schemas["TrialFigure"];
export type TrialReport = Schemas["TrialReport"];
export type TrialRow = Schemas["TrialRow"];

/**
 * Has bots play a few more games with a pack, which is a file's text or a shipped pack's name, and
 * returns the report so far. `tally` is from the last answer, so nothing is stored. An `online`
 * backend may want a passphrase, by status 401.
 */
export type TryPack = (
  pack: string,
  tally: TrialAnswer["tally"] | null,
  passphrase?: string,
) => Promise<TrialAnswer>;
