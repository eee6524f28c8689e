/** Days of the player's own calendar, written like 2027-01-31. */

const DAY_MS = 86_400_000;

const written = (ms: number) => new Date(ms).toISOString().slice(0, 10);

export const dateOf = (moment: Date) =>
  written(Date.UTC(moment.getFullYear(), moment.getMonth(), moment.getDate()));

export const addDays = (date: string, days: number) => written(Date.parse(date) + days * DAY_MS);

export const isDate = (text: string) =>
  !Number.isNaN(Date.parse(text)) && written(Date.parse(text)) === text;

/** Returns a moment that any formatter here shows as that date. */
export const noonOf = (date: string) => new Date(`${date}T12:00`);

/** Returns the week that ends on a date, from that date back. */
export const weekUntil = (date: string) => Array.from({ length: 7 }, (_, n) => addDays(date, -n));
