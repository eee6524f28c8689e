import { type Tab, TABS } from "./pieces";

const PAIRS: Tab[][] = [
  ["space", "frigate"],
  ["board", "players"],
];

/** Which tabs are open: one on a phone, and one of each pair on a tablet. */
export class Tabs {
  readonly #paired: () => boolean;
  /** The tabs, with the last that was opened first. */
  #history = $state.raw<Tab[]>([...TABS]);

  readonly panes = $derived.by(() =>
    (this.#paired() ? PAIRS : [[...TABS]]).map((tabs) => ({
      tabs,
      open: this.#history.find((tab) => tabs.includes(tab))!,
    })),
  );

  constructor(paired: () => boolean) {
    this.#paired = paired;
  }

  isOpen(tab: Tab): boolean {
    return this.panes.some(({ open }) => open === tab);
  }

  turnTo(tab: Tab) {
    if (this.#history[0] !== tab)
      this.#history = [tab, ...this.#history.filter((other) => other !== tab)];
  }
}
