import type { ClubName } from "../api/types";
import { online } from "../backend";
import { DATABASE_AWAY, NO_ANSWER } from "../backend/errors";
import { retry } from "../backend/retries";

let known = $state.raw<ClubName[] | null>(null);
let asked = false;

/**
 * Returns the club with this id if the player is in it, or else null. It is undefined until the
 * server has answered. The first call with an id asks.
 */
export function myClub(id: string | null | undefined): ClubName | null | undefined {
  if (!id) return null;
  if (!asked) {
    asked = true;
    retry(
      () => online().clubs.list(),
      () => true,
      [NO_ANSWER, DATABASE_AWAY],
    ).then(
      (clubs) => (known = clubs),
      () => (known = []),
    );
  }
  return known ? (known.find((club) => club.id === id) ?? null) : undefined;
}
