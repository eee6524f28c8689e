import { t } from "../language/language.svelte";
import type { Table } from "./table.svelte";

/** Returns why a click on this piece would play nothing, or null if there is nothing to say. */
export function reasonFor(table: Table, piece: string): string | null {
  const { picker, guidance, state } = table;
  const { decision } = state.view;
  if (!decision || state.seat === null || table.playback.trailing) return null;
  if (decision.seat !== state.seat)
    return t("tip-others-move", { name: table.name(decision.seat) });
  if (picker.lit.includes(piece) || picker.begins(piece)) return null;

  const first = picker.picks[0]?.piece;
  const barredByGuide = state.moves.some(
    ({ picks }) => picks[0] === piece || (picks[0] === first && picks[1] === piece),
  );
  if (guidance && barredByGuide) return guidance.reason;
  // One reason may stand for a whole family, such as `hex` for `hex:2:3`.
  const keys = [`${first}>${piece}`, piece, piece.split(":")[0]];
  const reason = keys.map((key) => state.reasons[key]).find(Boolean);
  return reason ? table.say(reason) : null;
}
