/** Reads and makes the page's addresses. No other module knows what they look like. */

export type Route =
  | { page: "home" }
  | { page: "rules" }
  | { page: "strategy" }
  | { page: "progress" }
  | { page: "me" }
  | { page: "puzzles" }
  | { page: "deal" }
  | { page: "daily" }
  | { page: "voyage" }
  | { page: "club"; clubId: string }
  | { page: "gallery"; tableId?: string }
  | { page: "table"; tableId: string }
  | ReviewRoute;

export type ReviewRoute = { page: "review"; tableId: string; move: number; seat: number | null };

type Address = Pick<URL, "pathname" | "search" | "hash">;

/**
 * Whether this is the static site. Its host has one file for every page, so the path goes in the
 * query: `/tables/T/review?move=3` is `./?/tables/T/review&move=3`.
 */
export const IS_ONE_FILE = import.meta.env.MODE === "site";

const at = (path: string) =>
  !IS_ONE_FILE ? path : path === "/" ? "./" : `./?${path.replace("?", "&")}`;

/** Returns the path that names an address's page. */
export const pathOf = ({ pathname, search }: Address = location) =>
  IS_ONE_FILE ? ([...new URLSearchParams(search).keys()].at(0) ?? "/") : pathname;

/** Returns the page that an address names. Any that is unknown names the home page. */
export function routeOf(address: Address = location): Route {
  const [, tableId, rest] = /^(?:\/tables\/([^/]+))?(.*?)\/?$/s.exec(pathOf(address))!;
  if (rest === "/gallery") return { page: "gallery", tableId };
  // The static site has no players or clubs.
  const clubId = /^\/clubs\/([^/]+)$/.exec(rest)?.[1];
  if (!tableId && !IS_ONE_FILE && clubId) return { page: "club", clubId };
  if (!tableId && !IS_ONE_FILE && rest === "/me") return { page: "me" };
  if (!tableId && rest === "/puzzles") return { page: "puzzles" };
  if (!tableId && rest === "/deal") return { page: "deal" };
  if (!tableId && rest === "/daily") return { page: "daily" };
  if (!tableId && rest === "/voyage") return { page: "voyage" };
  if (!tableId && rest === "/strategy") return { page: "strategy" };
  if (!tableId && rest === "/progress") return { page: "progress" };
  if (!tableId) return { page: rest === "/rules" ? "rules" : "home" };
  if (rest !== "/review") return { page: "table", tableId };
  const query = new URLSearchParams(address.search);
  const [move, seat] = ["move", "seat"].map((name) => Number.parseInt(query.get(name) ?? ""));
  return { page: "review", tableId, move: move || 0, seat: Number.isNaN(seat) ? null : seat };
}

export const addresses = {
  home: at("/"),
  rules: at("/rules"),
  strategy: at("/strategy"),
  progress: at("/progress"),
  me: at("/me"),
  puzzles: at("/puzzles"),
  puzzle: (id: string) => at(`/puzzles?id=${encodeURIComponent(id)}`),
  daily: at("/daily"),
  /** Returns the voyage of challenges, if need be with one of them open. */
  voyage: (challenge?: string) => at(challenge ? `/voyage?challenge=${challenge}` : "/voyage"),
  club: (id: string) => at(`/clubs/${id}`),
  table: (id: string) => at(`/tables/${id}`),
  /** Returns the gallery of a table's pack, or else of the standard one. */
  gallery: (id?: string) => at(id ? `/tables/${id}/gallery` : "/gallery"),
  /** Returns the gallery of a shipped pack, by its name, or of a stored one. */
  pack: (id: string) => at(`/gallery?pack=${encodeURIComponent(id)}`),
  /** Returns a review, open after so many moves. Name a `seat` only if this screen has several. */
  review(id: string, move?: number, seat: number | null = null) {
    const query = move === undefined ? "" : `?move=${move}${seat === null ? "" : `&seat=${seat}`}`;
    return at(`/tables/${id}/review${query}`);
  },
};

/** Returns the shipped name or the stored pack's id that the gallery's address has, if any. */
export const packInAddress = ({ search }: Address = location) =>
  new URLSearchParams(search).get("pack");

export const challengeInAddress = ({ search }: Address = location) =>
  new URLSearchParams(search).get("challenge");

/** Returns the id of the puzzle that an address names, if it names one. */
export const puzzleInAddress = ({ search }: Address = location) =>
  new URLSearchParams(search).get("id");

// Links for other people carry their secrets in the fragment, which a browser sends to no server.

/**
 * A `key` is the tokens of seats or of the host, between commas, or else a player's own link. An
 * `invite` is an invitation to a table or a club. A `deal` is all that a shared deal needs.
 */
type Secret = "key" | "invite" | "deal";

const linkTo = (address: string, origin: string, secret?: [Secret, string]) =>
  new URL(address, origin).href + (secret ? `#${secret.join("=")}` : "");

/** Returns a table's whole address at a server's public `origin`, with any secret. */
export function tableLink(origin: string, id: string, secret?: [Secret, string]): string {
  return linkTo(addresses.table(id), origin, secret);
}

export const playerLink = (origin: string, key: string) =>
  linkTo(addresses.me, origin, ["key", key]);

export const clubLink = (origin: string, id: string, invitation: string) =>
  linkTo(addresses.club(id), origin, ["invite", invitation]);

export const dealLink = (origin: string, code: string) =>
  linkTo(at("/deal"), origin, ["deal", code]);

export const dailyLink = (origin: string) => linkTo(addresses.daily, origin);

export const secretInAddress = (name: Secret, { hash }: Address = location) =>
  new URLSearchParams(hash.slice(1)).get(name);

export const hasSecretInAddress = () => !!(secretInAddress("key") ?? secretInAddress("invite"));

/** Takes the secret out of the page's address, so that whoever copies it gives nothing away. */
export const clearSecretInAddress = () =>
  history.replaceState(null, "", location.pathname + location.search);
