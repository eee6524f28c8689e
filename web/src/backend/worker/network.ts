/**
 * The bots' value networks. Each gives a number for each row of features, and each of its
 * matrices has a row for each input and a column for each unit.
 */

export type Network = (rows: Uint8Array) => number[];

/** What the shares that start one of `master`'s rows add up to. */
const WHOLE = 32;

/** Adds each input above 0, times its row of the weights, to the sums. That is also a ReLU. */
function addProducts(sums: Float64Array, inputs: Uint8Array | Float64Array, weights: Float32Array) {
  const units = sums.length;
  for (let input = 0; input < inputs.length; input++) {
    const value = inputs[input];
    if (value <= 0) continue;
    const row = input * units;
    for (let unit = 0; unit < units; unit++) sums[unit] += value * weights[row + unit];
  }
}

const byRow =
  (features: number, output: (row: Uint8Array) => number): Network =>
  (rows) =>
    Array.from({ length: rows.length / features }, (_, n) =>
      Math.fround(output(rows.subarray(n * features, (n + 1) * features))),
    );

/** The last unit is a direct path to the output, and the others pass through `second`. */
function expert(...[first, bias, second]: Float32Array[]) {
  const sums = new Float64Array(bias.length);
  const hidden = sums.subarray(0, -1);
  const output = new Float64Array(1);

  return byRow(first.length / bias.length, (row) => {
    sums.set(bias);
    addProducts(sums, row, first);
    output[0] = sums[hidden.length];
    addProducts(output, hidden, second);
    return output[0];
  });
}

/** Each layer starts with a direct path for each phase, and a row with the phases' shares. */
function master(...[first, firstBias, second, secondBias, third]: Float32Array[]) {
  const firstSums = new Float64Array(firstBias.length);
  const secondSums = new Float64Array(secondBias.length);
  const phases = new Float64Array(firstBias.length - second.length / secondBias.length);
  const [firstUnits, secondUnits] = [firstSums, secondSums].map((sums) =>
    sums.subarray(phases.length),
  );

  return byRow(first.length / firstBias.length, (row) => {
    firstSums.set(firstBias);
    addProducts(firstSums, row, first);
    secondSums.set(secondBias);
    addProducts(secondSums, firstUnits, second);
    phases.fill(0);
    addProducts(phases, secondUnits, third);
    const blend = (sum: number, phase: number, n: number) =>
      sum + (phase + firstSums[n] + secondSums[n]) * row[n];
    return phases.reduce(blend, 0) / WHOLE;
  });
}

/** By bot, what makes its network of its layers. */
export const networks = { expert, master };
