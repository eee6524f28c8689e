import { expect, test } from "vitest";
import { PRIORITY, Queue } from "./queue";

test("a person's job goes before those that wait, and a failure stops none", async () => {
  const queue = new Queue();
  const done: string[] = [];
  const job = (name: string) => async () => void done.push(name);
  const jobs = await Promise.allSettled([
    queue.add(() => Promise.reject(new Error("under way")), PRIORITY.nobody),
    queue.add(job("unwatched"), PRIORITY.nobody),
    queue.add(job("review"), PRIORITY.reader),
    queue.add(job("bot")),
    queue.add(job("hint")),
  ]);
  expect(jobs[0].status).toBe("rejected");
  expect(done).toEqual(["bot", "hint", "review", "unwatched"]);
});
