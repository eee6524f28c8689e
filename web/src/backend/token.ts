/** A secret that gives a role at one table. With null, the caller is a spectator. */
export type Token = string | null;
