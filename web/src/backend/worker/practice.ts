import type { ProgressEntry } from "../../api/types";
import type { Token } from "../interface";
import type { Click, MarkedAnswer, PracticeBackend, Solver } from "../practice";
import { writing } from "./database";
import { roleOf } from "./listing";
import { addProgress, readProgress } from "./progress";
import { read, WHOLE_LOG } from "./store";
import { askToPersist } from "./tables";
import { tableWorker, thinker } from "./workers";

type Marking = Omit<MarkedAnswer, "solver" | "stored">;

const readTried = async () => (await readProgress()).filter(({ kind }) => kind === "puzzle");

const retryOf = async (id: string, token: Token, index: number, clicks: Click[]) => ({
  records: await read(id, WHOLE_LOG),
  role: roleOf(token),
  index,
  clicks,
});

export const workerPractice: PracticeBackend = {
  async retry(...turn) {
    // It starts while the player thinks.
    thinker.prepare();
    return tableWorker.call("retries.play", await retryOf(...turn));
  },
  judgeRetry: async (...turn) => thinker.call("retries.judge", await retryOf(...turn)),

  nextPuzzle: async (after) =>
    tableWorker.call("puzzles.pose_next", { tried: await readTried(), after }),
  puzzle: async (id) => tableWorker.call("puzzles.pose", { id, tried: await readTried() }),
  playPuzzle: (id, clicks) => tableWorker.call("puzzles.play", { id, clicks }),
  async answerPuzzle(id, clicks) {
    const { marking, entry } = await tableWorker.call<{ marking: Marking; entry: ProgressEntry }>(
      "puzzles.mark",
      { id, clicks },
    );
    await writing((transaction) => addProgress(transaction, [entry]));
    askToPersist();
    const solver = await tableWorker.call<Solver>("puzzles.solver", { tried: await readTried() });
    return { ...marking, solver, stored: true };
  },
};
