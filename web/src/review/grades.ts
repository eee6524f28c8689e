/** What a turn is called, by the VP that it cost. Each id is a class in grades.css. */
const GRADES = [
  { from: 6, id: "blunder", name: "Blunder" },
  { from: 3, id: "mistake", name: "Mistake" },
  { from: 1.5, id: "slip", name: "Slip" },
  { from: Number.MIN_VALUE, id: "good", name: "Good" },
  { from: 0, id: "best", name: "Best" },
];

export const gradeOf = (cost: number) => GRADES.find(({ from }) => cost >= from)!;
