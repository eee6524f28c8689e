const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

const relative = new Intl.RelativeTimeFormat("en-GB", { numeric: "auto" });

/** Returns the time of day, with the date unless it is today's. */
export function clockTime(time: string) {
  const date = new Date(time);
  const today = date.toDateString() === new Date().toDateString();
  const day = today ? {} : ({ day: "numeric", month: "short" } as const);
  return date.toLocaleString(undefined, { ...day, hour: "numeric", minute: "2-digit" });
}

export function ago(time: string) {
  const past = Date.now() - Date.parse(time);
  if (past < MINUTE) return "just now";
  if (past < HOUR) return relative.format(-Math.floor(past / MINUTE), "minute");
  if (past < DAY) return relative.format(-Math.floor(past / HOUR), "hour");
  if (past < 14 * DAY) return relative.format(-Math.floor(past / DAY), "day");
  return new Date(time).toLocaleDateString(undefined, { dateStyle: "medium" });
}
