import type { Offer } from "../api/types";
import { type Candidate, isForfeit, takesDieToo } from "./marks";

/** One click on a piece. `copy` tells apart pieces of one name, such as two equal dice. */
export interface Pick {
  piece: string;
  copy: number;
  element: HTMLElement;
  /** A button that opens a choice brings its offers with it. */
  offers?: Offer[];
}

/** A move that is answered sooner than this is drawn once, with its result. */
const PROMPT_MS = 100;

export const startsWith = (offer: Offer, picks: Pick[]) =>
  picks.every(({ piece }, n) => offer.picks[n] === piece);

/** Narrows the offered moves, a click at a time, until one is left. It knows no rules. */
export class Picker {
  readonly #offers: () => Offer[];
  readonly #play: (move: string, times: number, after?: string) => Promise<void>;

  picks = $state.raw<Pick[]>([]);
  /** The first move of the last click at this screen. */
  played: string | null = null;
  /** True while the answer to the move that the picks completed is late. */
  #sent = $state(false);

  /** Whether a click may skip a choice that it leaves in no doubt, such as that of the only ship. */
  skips = $state(false);

  readonly #all = $derived.by((): Candidate[] => {
    const offers = this.#offers();
    if (!this.skips) return offers;
    const sequels = offers.flatMap((after) => after.sequels?.map((o) => ({ ...o, after })) ?? []);
    return [...offers, ...sequels];
  });

  /** The offers that the picks so far still allow. */
  readonly candidates: Candidate[] = $derived.by(
    () =>
      this.picks[0]?.offers?.map((offer) => ({ ...offer, picks: [this.picks[0].piece] })) ??
      this.#all.filter((offer) => startsWith(offer, this.picks)),
  );

  /** The pieces that may be clicked next. */
  readonly lit = $derived(this.candidates.flatMap((offer) => offer.picks[this.picks.length] ?? []));

  /** The offers that need no more picks, but a choice by their labels. */
  readonly choices = $derived(
    this.picks.length && !this.#sent
      ? this.candidates.filter((offer) => offer.picks.length === this.picks.length)
      : [],
  );

  constructor(
    offers: () => Offer[],
    play: (move: string, times: number, after?: string) => Promise<void>,
  ) {
    this.#offers = offers;
    this.#play = play;
  }

  /** Returns the offers that a click on this piece would keep. */
  through(piece: string): Candidate[] {
    return this.candidates.filter((offer) => offer.picks[this.picks.length] === piece);
  }

  /** Returns the moves on this piece, with the options that one leads to in its place. */
  optionsOn(piece: string): Candidate[] {
    return this.through(piece).flatMap((offer) => {
      const options = this.#all.filter(({ after, picks }) => after === offer && !picks.length);
      return options.length ? options : [offer];
    });
  }

  /** Returns whether a click on this piece is one of those that the decision asks for. */
  invites(piece: string): boolean {
    return this.through(piece).some((offer) => !isForfeit(offer) && !takesDieToo(offer));
  }

  /** Returns the one offer that a click on this piece would complete. */
  completedBy(piece: string): Candidate | null {
    const [offer, ...others] = this.through(piece);
    return !others.length && offer?.picks.length === this.picks.length + 1 ? offer : null;
  }

  /** Returns the piece that this one can be dragged to, "next" for any that it lights, or null. */
  destination(piece: string): string | null {
    const offers = this.through(piece);
    const goesOn = offers.some(({ picks }) => picks.length > this.picks.length + 1);
    return goesOn ? "next" : (this.completedBy(piece)?.onto ?? null);
  }

  /** Lays these offers out beside a button, or puts them away again. */
  toggle(button: HTMLElement, piece: string, offers: Offer[]) {
    this.picks = this.isPicked(piece) ? [] : [{ piece, copy: 0, element: button, offers }];
  }

  isPicked(piece: string, copy = 0): boolean {
    return this.picks.some((pick) => pick.piece === piece && pick.copy === copy);
  }

  /** Returns whether a click on this piece would begin a move afresh. */
  begins(piece: string): boolean {
    return this.#all.some((offer) => offer.picks[0] === piece);
  }

  /** Picks a piece. If that completes a move, it resolves once the move has its result. */
  async click(pick: Pick) {
    if (this.lit.includes(pick.piece)) {
      const offer = this.completedBy(pick.piece);
      const picks = [...this.picks, pick];
      if (offer && !offer.ask) await this.play(offer, picks);
      else this.picks = picks;
    } else if (this.isPicked(pick.piece, pick.copy)) {
      this.picks = this.picks.slice(
        0,
        this.picks.findLastIndex(({ piece }) => piece === pick.piece),
      );
    } else if (this.begins(pick.piece)) {
      // A change of mind never plays at once: the piece was not lit.
      this.picks = [pick];
    }
  }

  async play(offer: Candidate, picks = this.picks, times = 1) {
    this.played = (offer.after ?? offer).move;
    const before = this.#offers();
    const waiting = setTimeout(() => {
      if (this.#offers() !== before) return;
      this.picks = picks;
      this.#sent = true;
    }, PROMPT_MS);
    await this.#play(offer.move, times, offer.after?.move);
    clearTimeout(waiting);
    this.#sent = false;
    // A new position drops the picks by itself, and may have made one of its own since.
    if (this.#offers() === before) this.cancel();
  }

  cancel() {
    if (this.picks.length) this.picks = [];
  }
}
