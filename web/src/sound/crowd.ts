import { lengthOf, rankOf, RECIPES, type Sound } from "./recipes";

/** The most sounds that may be heard at once. */
const MOST_AT_ONCE = 3;

/** Keeps sounds from piling up. Times are in seconds. */
export class Crowd {
  #booked: { sound: Sound; start: number; end: number }[] = [];

  /**
   * Books a sound, unless it is too near another like it, or enough that are as telling would
   * overlap it. Returns the function that gives up the booking, or else null.
   */
  admit(sound: Sound, start: number, now: number): (() => void) | null {
    const { gap } = RECIPES[sound];
    const own = { sound, start, end: start + Math.max(lengthOf(sound), gap) };
    this.#booked = this.#booked.filter(({ end }) => end > now);
    const met = this.#booked.filter((other) => other.start < own.end && other.end > start);
    const echoes = met.some(
      (other) => other.sound === sound && Math.abs(other.start - start) < gap,
    );
    const rivals = met.filter((other) => rankOf(other.sound) <= rankOf(sound));
    if (echoes || rivals.length >= MOST_AT_ONCE) return null;
    this.#booked.push(own);
    return () => void (this.#booked = this.#booked.filter((other) => other !== own));
  }
}
