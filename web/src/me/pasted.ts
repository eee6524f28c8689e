import { addresses, routeOf, secretInAddress } from "../addresses";

/**
 * Returns what a pasted link leads to: a player's key, or the address of a table or a club. It is
 * null for a link to none of this server's `origins`, whose secret must not be sent here.
 */
export function readPasted(
  text: string,
  origins: string[],
): { key: string } | { address: string } | null {
  let link: URL;
  try {
    link = new URL(/https?:\/\/\S+/.exec(text)?.[0] ?? "");
  } catch {
    return null;
  }
  if (!origins.some((origin) => new URL(origin).origin === link.origin)) return null;
  const route = routeOf(link);
  if (route.page === "table") return { address: addresses.table(route.tableId) + link.hash };
  if (route.page === "club") return { address: addresses.club(route.clubId) + link.hash };
  const key = route.page === "me" && secretInAddress("key", link);
  return key ? { key } : null;
}
