import type { Attachment } from "svelte/attachments";
import { on } from "svelte/events";
import type { Action, Mission, Offer, Player, Ravager, Strip, Tile } from "../api/types";
import { type Message, msg } from "../language/messages";
import type { Counter } from "./counters";
import { sentences } from "./text";

/** Something that can be shown large, with its sentence. */
export type Subject = (
  | { kind: "mission"; card: Mission }
  | { kind: "tile"; tile: Tile; boostUp?: boolean }
  | { kind: "tiles"; title: string; tiles: Tile[] }
  | { kind: "strip"; strip: Strip }
  | { kind: "action"; action: Action }
  | { kind: "ravagers"; cards: Ravager[] }
  | { kind: "player"; player: Player }
  | { kind: "counters"; title: string; counters: Counter[] }
  | { kind: "text"; title: string }
) & { note?: string };

/** What a thing is, and either what a click on it would play or why none would. */
export interface Explanation {
  subject?: Subject | null;
  offer?: Offer | null;
  reason?: string | null;
}

const HOVER_MS = 280;
/** The shorter wait for a piece whose move has consequences to draw on the table. */
const GLANCE_MS = 90;
const PRESS_MS = 420;
/** The wait before screen readers' descriptions are updated, so that a move is drawn first. */
const DESCRIBE_MS = 250;
/** A mouse that is this near to its last press, in pixels, has not been moved on purpose. */
const TREMOR = 4;
const NOWHERE = { x: Infinity, y: Infinity };

/** The thing under the pointer, the focus or a held finger. */
export class Inspector {
  #target = $state.raw<{ anchor: HTMLElement; explain: () => Explanation } | null>(null);
  readonly #say: (message: Message) => string;
  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- nothing is drawn from it
  readonly #explainers = new Map<HTMLElement, () => Explanation>();
  #describing: number | undefined;
  #timer: number | undefined;
  /**
   * True if the finger that is down should click nothing: it opened an explanation, or closed one.
   */
  #looking = false;
  #pressed = NOWHERE;
  /** Whether the last press came with no hover before it: by a finger, or a mouse that lay still. */
  blind = false;

  readonly current = $derived(
    this.#target && { anchor: this.#target.anchor, ...this.#target.explain() },
  );

  /** Keeps descriptions up to date. `moment` must read all the state that they can depend on. */
  constructor(say: (message: Message) => string, moment: () => unknown) {
    this.#say = say;
    $effect(() => {
      moment();
      this.#describeSoon();
    });
    $effect(() => () => clearTimeout(this.#describing));
  }

  show(anchor: HTMLElement) {
    clearTimeout(this.#timer);
    const explain = this.#explainers.get(anchor);
    if (explain && anchor.isConnected) this.#target = { anchor, explain };
  }

  hide(anchor?: HTMLElement) {
    if (!anchor || this.#target?.anchor === anchor) this.#target = null;
  }

  /** Puts the explanation away, and any that is about to show. */
  dismiss() {
    clearTimeout(this.#timer);
    this.hide();
  }

  /**
   * Puts the explanation away on any press. Call it before the pressed element hears of the press.
   */
  onPress({ target, pointerType, x, y }: PointerEvent) {
    this.blind = pointerType === "touch" || this.#rests(x, y);
    this.#pressed = { x, y };
    const anchor = this.#target?.anchor;
    const again =
      !!anchor?.contains(target as Node) && !anchor.matches("button:not([aria-disabled=true])");
    this.#looking = pointerType !== "mouse" && again;
    this.dismiss();
  }

  #rests(x: number, y: number) {
    return Math.hypot(x - this.#pressed.x, y - this.#pressed.y) < TREMOR;
  }

  #describeSoon() {
    this.#describing ??= setTimeout(() => {
      this.#describing = undefined;
      for (const [anchor, explain] of this.#explainers) this.#describe(anchor, explain());
    }, DESCRIBE_MS);
  }

  /** Gives the explanation to a screen reader, which says it after the element's label. */
  #describe(anchor: HTMLElement, { subject, offer, reason }: Explanation) {
    const outcome = offer && this.#say(msg("tip-offer", { label: offer.label }));
    const preview = offer?.preview && this.#say(offer.preview.words);
    const description = sentences(outcome, preview, reason, subject?.note);
    if (!description) anchor.removeAttribute("aria-description");
    else if (anchor.getAttribute("aria-description") !== description)
      anchor.setAttribute("aria-description", description);
  }

  /** Makes an element explain itself. A long press does not click it. */
  watch(explain: () => Explanation): Attachment<HTMLElement> {
    return (anchor) => {
      this.#explainers.set(anchor, explain);
      this.#describeSoon();
      let touched = false;
      let entered = false;
      const after = (ms: number) => {
        clearTimeout(this.#timer);
        this.#timer = setTimeout(() => {
          this.#looking = touched;
          this.show(anchor);
        }, ms);
      };
      const listeners = [
        on(anchor, "pointerenter", ({ pointerType }) => {
          touched = pointerType !== "mouse";
          entered = !touched;
        }),
        // What comes to lie under a resting mouse is entered too, but was not pointed at.
        on(anchor, "pointermove", ({ x, y, buttons }) => {
          if (!entered || this.#rests(x, y)) return;
          // A dragged piece passes over much that it is not meant for.
          if (buttons && !explain().offer) return;
          entered = false;
          this.#pressed = NOWHERE;
          after(explain().offer ? GLANCE_MS : HOVER_MS);
        }),
        on(anchor, "pointerdown", () => touched && after(PRESS_MS)),
        on(anchor, "pointerleave", () => {
          clearTimeout(this.#timer);
          if (!touched) this.hide(anchor);
        }),
        on(
          anchor,
          "touchend",
          (event) => this.#looking && event.cancelable && event.preventDefault(),
        ),
        on(anchor, "click", () => this.hide(), { capture: true }),
        on(anchor, "focus", () => {
          this.#describe(anchor, explain());
          if (anchor.matches(":focus-visible")) this.show(anchor);
        }),
        on(anchor, "blur", () => this.hide(anchor)),
        on(anchor, "contextmenu", (event) => touched && event.preventDefault()),
      ];
      return () => {
        for (const stop of listeners) stop();
        this.#explainers.delete(anchor);
        this.hide(anchor);
      };
    };
  }
}
