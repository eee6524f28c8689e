/** The advance: every strip slides back by one, the rear one leaves, and the Black Angel surges. */
import { findSpot } from "../play/spots";

const ADVANCE_MS = 720;

const stripAt = (index: number) => findSpot(`strip:${index}`)?.closest<HTMLElement>(".strip");

/** Returns a copy of the rear strip that nothing can find or click. Call it before the redraw. */
export function copyRearStrip(): HTMLElement | null {
  const copy = stripAt(0)?.cloneNode(true) as HTMLElement | undefined;
  if (!copy) return null;
  copy.inert = true;
  copy.setAttribute("aria-hidden", "true");
  for (const part of copy.querySelectorAll<HTMLElement>("[data-spot], [data-piece], [data-move]")) {
    for (const name of Object.keys(part.dataset)) delete part.dataset[name];
  }
  return copy;
}

export function advance(rear: HTMLElement | null, strips: number, stretch: number): Animation[] {
  const all = Array.from({ length: strips }, (_, index) => stripAt(index) ?? []).flat();
  if (all.length < 2) return [];
  const [a, b] = all.map((strip) => new DOMMatrix(`translate(${offsetOf(strip)})`));
  const ahead = (n: number) => `translate(${(b.e - a.e) * n}px, ${(b.f - a.f) * n}px)`;
  const timing = { duration: ADVANCE_MS * stretch, easing: "ease-in-out" };

  const motions = all.map((strip) => strip.animate({ transform: [ahead(1), ahead(0)] }, timing));
  motions.push(all.at(-1)!.animate({ opacity: [0, 0.2, 1] }, timing));
  // It is drawn on its new strip already, so it starts one back, and outruns the slide.
  const surge = { ...timing, easing: "cubic-bezier(0.3, 0, 0.2, 1)" };
  const translate = [`${a.e - b.e}px ${a.f - b.f}px`, "0px 0px"];
  const angel = findSpot("angel")?.animate({ translate }, { ...surge, composite: "add" });
  if (angel) motions.push(angel);
  if (rear) {
    all[0].parentElement!.prepend(rear);
    const frames = { transform: [ahead(0), ahead(-1.6)], opacity: [1, 0.8, 0] };
    const leaving = rear.animate(frames, { ...timing, fill: "forwards" });
    leaving.onfinish = leaving.oncancel = () => rear.remove();
    motions.push(leaving);
  }
  return motions;
}

const offsetOf = (strip: HTMLElement) => getComputedStyle(strip).translate.replace(" ", ", ");
