import type { Attempted, PracticeBackend } from "../practice";
import { bodyOf, client, TIME_LIMITS_MS } from "./client";

const { short, long } = TIME_LIMITS_MS;
const RETRY = "/api/tables/{table_id}/review/retries/{index}";

const atTurn = (table_id: string, index: number) => ({ params: { path: { table_id, index } } });
const atPuzzle = (puzzle_id: string) => ({ params: { path: { puzzle_id } } });

// Answers with events are cast, as in backend.ts.
export const httpPractice: PracticeBackend = {
  retry(id, token, index, clicks) {
    const request = { ...atTurn(id, index), body: { clicks } };
    return bodyOf(client(token, short).POST(RETRY, request)) as Promise<Attempted>;
  },
  judgeRetry(id, token, index, clicks) {
    const request = { ...atTurn(id, index), body: { clicks } };
    return bodyOf(client(token, long).POST(`${RETRY}/verdict`, request));
  },

  nextPuzzle: (after) =>
    bodyOf(client().GET("/api/puzzles/next", { params: { query: { after: after ?? undefined } } })),
  puzzle: (id) => bodyOf(client().GET("/api/puzzles/{puzzle_id}", atPuzzle(id))),
  playPuzzle(id, clicks) {
    const request = { ...atPuzzle(id), body: { clicks } };
    return bodyOf(
      client(null, short).POST("/api/puzzles/{puzzle_id}/attempt", request),
    ) as Promise<Attempted>;
  },
  answerPuzzle: (id, clicks) =>
    bodyOf(client().POST("/api/puzzles/{puzzle_id}/answer", { ...atPuzzle(id), body: { clicks } })),
};
