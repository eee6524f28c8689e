/** The kinds of mistake that a review can name. */
import type { JudgedTurn } from "../api/types";
import { msg } from "../language/messages";

export type MistakeKind = JudgedTurn["kinds"][number];

/** Returns a kind's label. It takes any id, as a player's progress may come from a later release. */
export const kindName = (kind: string) => msg("mistake-kind", { kind });
