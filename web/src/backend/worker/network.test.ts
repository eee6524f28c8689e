import { expect, test } from "vitest";
import { network } from "./network";

test("hidden units are cut off at 0, and the direct path is not", () => {
  const first = new Float32Array([1, -1, 0.5, 2, 1, -3]);
  const predict = network(first, new Float32Array([0, 1, 0.25]), new Float32Array([10, 100]));
  expect(predict(new Uint8Array([0, 0, 4, 0, 0, 1]))).toEqual([100.25, 42.25, 217.25]);
});
