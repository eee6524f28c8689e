/** A score as a row of squares, coloured by where its VP came from. It names no card or move. */

export const VP_A_SQUARE = 10;

const SOURCES = {
  placing: ["placement"],
  activating: ["activation", "owners-use"],
  ejected: ["ejection"],
  tiles: ["tiles", "boosts"],
  advanced: ["advanced-tiles"],
};

export type Part = keyof typeof SOURCES | "rest";

export const EMOJI: Record<Part, string> = {
  placing: "🟧",
  activating: "🟩",
  ejected: "🟨",
  tiles: "🟦",
  advanced: "🟪",
  rest: "⬜",
};

/** Returns a square for each 10 VP. What is left over goes to the parts that are nearest to one. */
export function squaresOf(score: number, sources: Partial<Record<string, number>>): Part[] {
  const named = Object.entries(SOURCES).map(([part, names]) => ({
    part: part as Part,
    vp: Math.max(0, sum(names.map((name) => sources[name] ?? 0))),
  }));
  const rest = Math.max(0, score - sum(named.map(({ vp }) => vp)));
  const parts = [...named, { part: "rest" as const, vp: rest }].map((it) => ({ ...it, n: 0 }));
  const owed = ({ vp, n }: (typeof parts)[0]) => vp - n * VP_A_SQUARE;
  for (let left = Math.round(score / VP_A_SQUARE); left > 0; left--)
    parts.reduce((most, it) => (owed(it) > owed(most) ? it : most)).n++;
  return parts.flatMap(({ part, n }) => Array<Part>(n).fill(part));
}

const sum = (numbers: number[]) => numbers.reduce((total, n) => total + n, 0);
