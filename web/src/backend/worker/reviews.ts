/** Works out a review a step at a time, for as long as someone is reading it. */
import type { ProgressEntry, Review } from "../../api/types";
import { alone } from "./locks";
import { PRIORITY } from "./queue";
import type { ReviewRecord } from "./records";
import { read, readReview, WHOLE_LOG, writeReview } from "./store";
import { tableWorker, thinker } from "./workers";

/** The page asks every second or so. Once it stops, a phone's battery is spared. */
const UNREAD_MS = 10_000;
const SPECTATORS = -1;

/** By review, when it was last asked for, while it is being worked on. */
const asked = new Map<string, number>();
const problems = new Map<string, unknown>();

export const storedReview = (id: string, role: number | null) =>
  readReview(id, Math.max(role ?? SPECTATORS, SPECTATORS));

/** Returns the review so far. Asking sets it going, or tells once why the last try failed. */
export async function lookAtReview(id: string, role: number | null, replace_outdated = false) {
  const [records, stored] = await Promise.all([read(id, WHOLE_LOG), storedReview(id, role)]);
  if (!stored || stored.done < stored.total) thinker.prepare();
  const { review, record } = await tableWorker.call<{
    review: Review;
    record: ReviewRecord | null;
  }>("coaching.review", { records, role, stored, replace_outdated });
  if (record) await writeReview(record, stored);
  if (review.done === review.total) return review;

  const key = `${id} ${role}`;
  const problem = problems.get(key);
  if (problems.delete(key)) throw problem;
  const running = asked.has(key);
  asked.set(key, Date.now());
  if (!running)
    alone(`review:${key}`, () => work(id, role, () => Date.now() - asked.get(key)! < UNREAD_MS))
      .catch((error) => problems.set(key, error))
      .finally(() => asked.delete(key));
  return review;
}

async function work(id: string, role: number | null, wanted: () => boolean) {
  const records = await read(id, WHOLE_LOG);
  while (wanted()) {
    const stored = await storedReview(id, role);
    if (!stored || stored.done === stored.total) return;
    const next = await thinker.call<{ record: ReviewRecord; progress: ProgressEntry[] } | null>(
      "coaching.work_on_review",
      { records, role, stored },
      PRIORITY.reader,
    );
    if (next) await writeReview(next.record, stored, next.progress);
  }
}
