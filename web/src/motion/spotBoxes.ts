/** Where spots lie, in the stage's own pixels, whatever its scale. */
import { allSpots, standIns } from "../play/spots";

export interface Box {
  element: Element;
  /** Its middle. */
  x: number;
  y: number;
  width: number;
  height: number;
  /** False when it only stands for the spot, as a tab does for all that it holds. */
  exact: boolean;
  /** Whether it is scrolled out of its tab's sight. */
  hidden: boolean;
  /** Whether it is a counter or the like, which can pulse as something lands. */
  small: boolean;
}

const SMALL = 110;
const RANKED = /^(card|die):/;

const clamp = (value: number, high: number) => Math.max(0, Math.min(value, high));

export class SpotBoxes {
  readonly #frame: DOMRect;
  readonly #scale: number;
  readonly #nearSeat: number;
  readonly #spots = allSpots();

  /** Measures against `layer`, an element that covers the stage. */
  constructor(layer: HTMLElement, nearSeat: number) {
    this.#frame = layer.getBoundingClientRect();
    this.#scale = this.#frame.width / layer.offsetWidth;
    this.#nearSeat = nearSeat;
  }

  exactly(spot: string, copy = 0): Box | null {
    const copies = this.#spots.get(spot);
    return copies ? this.#boxOf(copies[copy] ?? copies[0]) : null;
  }

  find(spot: string, copy = 0): Box | null {
    const box = this.exactly(spot, copy);
    const standIn = !box && standIns(spot, this.#nearSeat).find((name) => this.#spots.has(name));
    return standIn ? { ...this.exactly(standIn)!, exact: false } : box;
  }

  /**
   * Returns the boxes of the cards and dice, which slide along when one of their row comes or goes.
   */
  ranked(): Map<Element, Box> {
    const rows = [...this.#spots].filter(([spot]) => RANKED.test(spot));
    return new Map(
      rows.flatMap(([, pieces]) => pieces.map((it) => [it, this.#boxOf(it)] as const)),
    );
  }

  /** Returns an element's box. One that is scrolled out of sight is taken to lie at the edge. */
  #boxOf(element: Element): Box {
    const { left, top, width, height } = element.getBoundingClientRect();
    const [frame, scale] = [this.#frame, this.#scale];
    const middle = top + height / 2;
    const pane = element.closest("[role=tabpanel]")?.getBoundingClientRect() ?? frame;
    const shown = pane.top + clamp(middle - pane.top, pane.height);
    return {
      element,
      hidden: Math.abs(shown - middle) > 1,
      x: clamp(left + width / 2 - frame.left, frame.width) / scale,
      y: clamp(shown - frame.top, frame.height) / scale,
      width: width / scale,
      height: height / scale,
      exact: true,
      small: Math.max(width, height) / scale < SMALL,
    };
  }
}

/**
 * Returns the elements drawn at a spot, without the button that takes its clicks and is outlined.
 */
export function facesOf(spot: Element): Element[] {
  if (spot instanceof SVGElement) return [spot.closest("div")!];
  if (!spot.matches(".piece")) return [spot];
  if (!spot.matches(".cover")) return [...spot.querySelectorAll(":scope > .face > *")];
  return [...spot.parentElement!.children].filter((sibling) => sibling !== spot);
}
