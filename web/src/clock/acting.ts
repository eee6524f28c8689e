import type { Session } from "../play/session.svelte";

/** Returns the seats here that may pause or nudge, with the one whose hand is showing first. */
export function actingSeats({ state, people }: Session): number[] {
  const { seats, seat: viewer, current_seat } = state!;
  const first = viewer ?? current_seat;
  const playing = people.filter((seat) => !seats[seat].resigned);
  return playing.sort((a, b) => Number(b === first) - Number(a === first));
}
