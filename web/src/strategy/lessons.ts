/** What the page of strategy says of each kind of mistake. `scripts/measure_strategy.py` measures. */
import type { Picture } from "../help/glossary";
import type { MistakeKind } from "./kinds";
import measured from "./measured.json";

/** A habit's `times` in a game, the lead that it lost in all, and that loss's 95% `margin`. */
export interface Measure {
  times: number;
  loss: number;
  margin: number;
}

export interface Lesson extends Measure {
  kind: MistakeKind;
  rule: string;
  pictures: Picture[];
}

const die = (n: number): Picture => ({ word: { icon: "die", colour: "gray", n } });
const arrow = { icon: "arrow" };

const SUBJECTS: Record<MistakeKind, [rule: string, ...Picture[]]> = {
  "no-mission": ["6.2", die(3), arrow, { word: { icon: "mission" } }],
  "no-firing": ["4.1", { word: { icon: "ravager-card" } }, arrow, { word: { icon: "tile" } }],
  "wasted-pips": ["4.3", die(1), die(2), die(3)],
  "unturned-die": ["4.2", die(1), { word: { icon: "debris" } }, die(3)],
  "early-roll": ["8.1", die(2), arrow, { word: { icon: "die", colour: "gray" } }],
  "no-robots": ["5.10", { word: { icon: "robot" } }, { word: { icon: "ship" } }],
  "exposed-die": ["8.3", die(3), { icon: "lock" }],
  "no-advanced-tile": ["10.4", { word: { icon: "advanced" } }, arrow, { word: { icon: "vp" } }],
};

/** Whether the games show a loss at all. */
export const isClear = ({ loss, margin }: Measure) => loss > margin;

export const eachTime = ({ loss, times }: Measure) => loss / times;

const rank = (measure: Measure) => (isClear(measure) ? eachTime(measure) : 0);

/** The costliest come first. */
export const LESSONS: Lesson[] = (Object.keys(SUBJECTS) as MistakeKind[])
  .map((kind) => {
    const [rule, ...pictures] = SUBJECTS[kind];
    return { kind, rule, pictures, ...measured.kinds[kind] };
  })
  .toSorted((a, b) => rank(b) - rank(a));

/** In VP each time, the end of the scale that all the bars share. */
export const SCALE = Math.max(...LESSONS.map(({ loss, margin, times }) => (loss + margin) / times));

export const { deals: DEALS, secondChoice: SECOND_CHOICE } = measured;
