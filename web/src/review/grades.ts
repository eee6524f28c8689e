/** What a turn is called, by the VP that it cost. Each id is a class in grades.css. */
const GRADES = [
  { from: 6, id: "blunder" },
  { from: 3, id: "mistake" },
  { from: 1.5, id: "slip" },
  { from: Number.MIN_VALUE, id: "good" },
  { from: 0, id: "best" },
];

export const gradeOf = (cost: number) => GRADES.find(({ from }) => cost >= from)!;
