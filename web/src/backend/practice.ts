/** Turns that are played at no table: puzzles, and second tries in a review. */
export type PracticeBackend = object;
