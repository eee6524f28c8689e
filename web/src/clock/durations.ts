import { language } from "../language/language.svelte";

const UNITS = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
] as const;

/** Returns a length of time in its largest whole unit, such as "2 days". */
export function duration(seconds: number): string {
  const [unit, size] = UNITS.find(([, size]) => seconds >= size) ?? ["second", 1];
  const format = { style: "unit", unit, unitDisplay: "long" } as const;
  return Math.floor(seconds / size).toLocaleString(language.translator.locale, format);
}
