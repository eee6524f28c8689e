import type { TryPack } from "../trials";
import { PRIORITY } from "./queue";
import { thinker } from "./workers";

export const tryPack: TryPack = (pack, tally) =>
  thinker.call("trials.step", { pack, tally }, PRIORITY.reader);
