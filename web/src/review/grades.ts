/** In VP. From this cost, a turn is among the mistakes to learn from. */
const MISTAKE = 1.5;
/** In VP. A smaller difference is within the error of the estimate. */
const NEGLIGIBLE = 0.5;

/** What a turn is called, by the VP that it cost. Each id is a class in grades.css. */
const GRADES = [
  { from: 6, id: "blunder" },
  { from: 3, id: "mistake" },
  { from: MISTAKE, id: "slip" },
  { from: Number.MIN_VALUE, id: "good" },
  { from: 0, id: "best" },
];

export const gradeOf = (cost: number) => GRADES.find(({ from }) => cost >= from)!;

export const isMistake = (cost: number) => cost >= MISTAKE;

/** Returns how a second try that has this `cost` compares with a turn that cost `was`. */
export function comparison(cost: number, was: number) {
  if (!cost) return "best";
  // Costs are whole tenths, which a float's difference may fall short of.
  const saved = Math.round((was - cost) * 10) / 10;
  if (Math.abs(saved) < NEGLIGIBLE) return "same";
  if (saved < 0) return "worse";
  return isMistake(cost) ? "better" : "good";
}

export const isPutRight = (cost: number, was: number) =>
  ["best", "good"].includes(comparison(cost, was));
