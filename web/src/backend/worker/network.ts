/**
 * Returns the bots' value network, which gives a number for each row of features.
 *
 * `first` has a row for each feature and a column for each unit. The last unit is a direct path to
 * the output, and the others pass through a ReLU and `second`.
 */
export function network(first: Float32Array, bias: Float32Array, second: Float32Array) {
  const units = bias.length;
  const features = first.length / units;
  const sums = new Float64Array(units);

  return (rows: Uint8Array): number[] => {
    const outputs = [];
    for (let start = 0; start < rows.length; start += features) {
      sums.set(bias);
      for (let feature = 0; feature < features; feature++) {
        const value = rows[start + feature];
        if (!value) continue;
        const weights = feature * units;
        for (let unit = 0; unit < units; unit++) sums[unit] += value * first[weights + unit];
      }
      let output = sums[units - 1];
      for (let unit = 0; unit < units - 1; unit++) output += Math.max(sums[unit], 0) * second[unit];
      outputs.push(Math.fround(output));
    }
    return outputs;
  };
}
