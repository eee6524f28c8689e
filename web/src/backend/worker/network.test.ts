import { expect, test } from "vitest";
import { networks } from "./network";

const layers = (...each: number[][]) => each.map((layer) => new Float32Array(layer));

test("hidden units are cut off at 0, and the direct path is not", () => {
  const predict = networks.expert(...layers([1, -1, 0.5, 2, 1, -3], [0, 1, 0.25], [10, 100]));
  expect(predict(new Uint8Array([0, 0, 4, 0, 0, 1]))).toEqual([100.25, 42.25, 217.25]);
});

test("master's two phases are blended by the shares that start a row", () => {
  const first = [0, 0, 0, 0, 0, 0, -1, -2, 1];
  const predict = networks.master(...layers(first, [0, 0, -1], [1, 2, 1], [0, 0, -1], [10, 100]));
  expect(predict(new Uint8Array([32, 0, 0, 32, 0, 3, 0, 32, 3, 16, 16, 3]))).toEqual([
    0, 9, 98, 53.5,
  ]);
});
