import type { TrialFigure } from "../../backend/trials";
import { t } from "../../language/language.svelte";

/** Returns a mean in words, with a decimal if it is small, or else a share as a percentage. */
export const amount = (value: number, isShare: boolean) =>
  isShare
    ? t("trial-percent", { n: Math.round(100 * value) })
    : t("trial-number", { n: Number(value.toFixed(value < 10 ? 1 : 0)) });

export const range = ({ low, high }: TrialFigure, isShare: boolean) =>
  t("trial-range", { low: amount(low, isShare), high: amount(high, isShare) });
