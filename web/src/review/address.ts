/** The page's address names the move on the table, so that a reload or a link returns to it. */

export function readAddress() {
  const query = new URLSearchParams(location.search);
  const number = (name: string) => Number.parseInt(query.get(name) ?? "");
  return { index: number("move") || 0, seat: number("seat") };
}

/** The `seat` is named only where one screen has several. */
export function addressOf(id: string, index: number, seat: number | null) {
  return `/tables/${id}/review?move=${index}${seat === null ? "" : `&seat=${seat}`}`;
}
