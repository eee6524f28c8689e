/** Decides which of a backup's results join the record. */
import type { ResultRecord, TableRecord } from "./records";

/**
 * Returns the results that the record lacks. `keptAs` has the id under which each of the backup's
 * games is now stored, which differs if the game was also played on here.
 */
export function resultsToAdd(
  backedUp: ResultRecord[],
  keptAs: Map<string, string>,
  recorded: ResultRecord[],
  tables: Pick<TableRecord, "id" | "snapshot">[],
): ResultRecord[] {
  // A copy that returns to the browser where it was played has another id, but the same ending.
  const endings = new Map(tables.map(({ id, snapshot }) => [id, snapshot]));
  const gameOf = ({ table_id }: ResultRecord) => endings.get(table_id) ?? table_id;
  const counted = new Set(recorded.map(gameOf));
  return backedUp
    .map((result) => ({ ...result, table_id: keptAs.get(result.table_id) ?? result.table_id }))
    .filter((result) => !counted.has(gameOf(result)) && counted.add(gameOf(result)));
}
