import { beforeEach, expect, test, vi } from "vitest";

const reload = vi.fn();

/** Returns the upgrade of a newly loaded page, in the same tab. */
async function load() {
  vi.resetModules();
  return (await import("./upgrade.svelte")).upgrade;
}

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal("location", { reload: reload.mockClear() });
  sessionStorage.clear();
});

test("a reload waits until nothing is in its way", async () => {
  const upgrade = await load();
  const release = upgrade.postponeWhile(() => true);

  upgrade.reloadFor("new");
  vi.advanceTimersByTime(60_000);
  expect([upgrade.due, reload.mock.calls.length]).toEqual([true, 0]);

  release();
  vi.runAllTimers();
  expect(reload).toHaveBeenCalledOnce();
});

test("a reload that brings the old page again is not repeated for ten minutes", async () => {
  (await load()).reloadFor("new");
  const stale = await load();

  stale.reloadFor("new");
  expect([stale.due, reload.mock.calls.length]).toEqual([false, 1]);

  vi.advanceTimersByTime(10 * 60_000);
  stale.reloadFor("new");
  expect(reload).toHaveBeenCalledTimes(2);
});
