import { expect, test, vi } from "vitest";
import type { PackReport } from "../api/types";
import { backend } from "../backend";
import { Upload } from "./upload.svelte";

test("a file over the limit is not sent, and blocks a game until it is put away", async () => {
  const check = vi.spyOn(backend, "checkPack");
  const upload = new Upload();

  await upload.open(new File(["#".repeat(1_000_001)], "huge.toml"));

  expect(check).not.toHaveBeenCalled();
  expect(upload.report?.mistakes).toEqual([{ id: "upload-too-large" }]);
  expect(upload.blocked).toBe(true);
  upload.clear();
  expect(upload.blocked).toBe(false);
});

test("the report on a file that has been put away is dropped", async () => {
  vi.spyOn(backend, "checkPack").mockResolvedValue({ text: "#" } as PackReport);
  const upload = new Upload();

  const opening = upload.open(new File(["#"], "slow.toml"));
  upload.clear();
  await opening;

  expect(upload.report).toBeNull();
});
