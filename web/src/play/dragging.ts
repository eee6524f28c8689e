/**
 * Drags a piece to its place. Lifting a piece is a click on it, and dropping it is a click on what
 * lies under it, so a drag can play nothing that two clicks could not.
 */
import { tick } from "svelte";
import { on } from "svelte/events";
import type { Pick } from "./picker.svelte";
import type { Table } from "./table.svelte";

/** How far a press must move to become a drag, in pixels. */
const SLACK = 10;
/** A taller piece is shrunk while it is carried, so that it hides less of the table. */
const TALLEST = 90;
/** The sizes and colours that a face takes from its place. */
const INHERITED = ["--d", "--t", "--u", "--s", "--p", "--radius"];

/** Lets the pieces of a table be dragged, with their copies drawn in `layer`. Returns how to stop. */
export function allowDragging(table: Table, layer: HTMLElement) {
  let drag: Drag | null = null;
  const stops = [
    on(window, "pointerdown", (press) => {
      drag?.stop();
      drag = press.isPrimary && press.button === 0 ? Drag.from(press, table, layer) : null;
    }),
    on(window, "pointermove", (event) => event.isPrimary && drag?.moveTo(event)),
    on(window, "pointerup", (event) => event.isPrimary && drag?.dropAt(event)),
    on(window, "pointercancel", () => drag?.stop()),
    on(window, "keydown", ({ key }) => key === "Escape" && drag?.stop()),
    // The click that ends a drag would drop its pick. A key's click has no `detail`.
    on(window, "click", (click) => drag?.lifted && click.detail && click.stopPropagation(), {
      capture: true,
    }),
  ];
  return () => [...stops, () => drag?.stop()].forEach((stop) => stop());
}

class Drag {
  lifted = false;
  readonly #press: PointerEvent;
  readonly #pick: Pick;
  readonly #table: Table;
  readonly #layer: HTMLElement;
  #onto: string | null = null;
  #sprite: HTMLElement | null = null;
  #picking = Promise.resolve();
  #stopped = false;

  static from(press: PointerEvent, table: Table, layer: HTMLElement): Drag | null {
    const element = (press.target as Element).closest<HTMLElement>("[data-piece].usable");
    // Elsewhere, a finger that moves is scrolling.
    if (!element || (press.pointerType !== "mouse" && !element.matches(".held"))) return null;
    const pick = {
      piece: element.dataset.piece!,
      copy: Number(element.dataset.copy ?? 0),
      element,
    };
    return new Drag(press, pick, table, layer);
  }

  private constructor(press: PointerEvent, pick: Pick, table: Table, layer: HTMLElement) {
    this.#press = press;
    this.#pick = pick;
    this.#table = table;
    this.#layer = layer;
  }

  moveTo({ x, y }: PointerEvent) {
    if (this.#stopped) return;
    if (!this.lifted && Math.hypot(x - this.#press.x, y - this.#press.y) > SLACK) this.#lift();
    const { scale } = this.#table.stage;
    if (this.#sprite) this.#sprite.style.translate = `${x / scale}px ${y / scale}px`;
  }

  #lift() {
    const { picker, inspector, busy } = this.#table;
    const { piece, element } = this.#pick;
    // A card that is already picked, or another in its place, is lifted afresh.
    if (!busy && picker.begins(piece)) picker.cancel();
    this.#onto = busy ? null : picker.destination(piece);
    if (!this.#onto) return this.stop();
    this.lifted = true;
    inspector.dismiss();
    this.#sprite = this.#layer.appendChild(spriteOf(element));
    // A finger's events would go on to the piece, even once that has left the page.
    if (element.hasPointerCapture(this.#press.pointerId))
      element.releasePointerCapture(this.#press.pointerId);
    if (this.#onto === "next") this.#picking = picker.click(this.#pick);
  }

  async dropAt({ x, y }: PointerEvent) {
    const carried = this.#sprite !== null;
    this.stop();
    if (!carried) return;
    const { picker } = this.#table;
    // What the player sees there now. A phone may turn to another tab when the answer comes.
    const under = document
      .elementsFromPoint(x, y)
      .filter(
        (element) => element.matches("[data-piece]") && element !== this.#pick.element,
      ) as HTMLElement[];
    if (this.#onto !== "next") {
      const arrived = under.some(({ dataset }) => dataset.piece === this.#onto);
      if (arrived && picker.lit.includes(this.#pick.piece)) await picker.click(this.#pick);
      return;
    }
    await this.#picking;
    await tick();
    // If lifting it was refused, what is lit is not its place.
    if (this.#table.session.error) return;
    const element = under.find(({ dataset }) => picker.lit.includes(dataset.piece!));
    if (element) await picker.click({ piece: element.dataset.piece!, copy: 0, element });
  }

  stop() {
    this.#stopped = true;
    this.#sprite?.remove();
    this.#sprite = null;
  }
}

/** Returns a copy of a piece's face, to follow the pointer. */
function spriteOf(piece: HTMLElement): HTMLElement {
  const sprite = document.createElement("div");
  // A ship is picked by its whole hex.
  const ship =
    piece.matches(".cover") && piece.parentElement!.querySelector<HTMLElement>(".ship.lit");
  const source = ship || piece;
  const style = getComputedStyle(source);
  for (const name of INHERITED) sprite.style.setProperty(name, style.getPropertyValue(name));
  sprite.style.width = `${source.offsetWidth}px`;
  sprite.style.height = `${source.offsetHeight}px`;
  sprite.style.scale = `${Math.min(1, TALLEST / source.offsetHeight)}`;
  sprite.append((ship ? ship.firstElementChild : piece.querySelector(".face"))!.cloneNode(true));
  for (const part of sprite.querySelectorAll("[data-spot]")) part.removeAttribute("data-spot");
  return sprite;
}
