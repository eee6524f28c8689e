import { language, t } from "../language/language.svelte";

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

/** Returns the browser's own variety of the page's language, such as en-US, if it has one. */
function locale() {
  const { locale } = language.translator;
  const base = (tag: string) => tag.split("-")[0];
  return navigator.languages.find((tag) => base(tag) === base(locale)) ?? locale;
}

/** Returns the time of day, with the date unless it is today's. */
export function clockTime(time: string) {
  const date = new Date(time);
  const today = date.toDateString() === new Date().toDateString();
  const day = today ? {} : ({ day: "numeric", month: "short" } as const);
  return date.toLocaleString(locale(), { ...day, hour: "numeric", minute: "2-digit" });
}

export function ago(time: string) {
  const past = Date.now() - Date.parse(time);
  if (past < MINUTE) return t("time-just-now");
  const relative = new Intl.RelativeTimeFormat(locale(), { numeric: "auto" });
  if (past < HOUR) return relative.format(-Math.floor(past / MINUTE), "minute");
  if (past < DAY) return relative.format(-Math.floor(past / HOUR), "hour");
  if (past < 14 * DAY) return relative.format(-Math.floor(past / DAY), "day");
  return new Date(time).toLocaleDateString(locale(), { dateStyle: "medium" });
}
