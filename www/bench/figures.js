/**
 * @param {number[]} times
 * @param {number} share from 0 to 1
 */
export const percentile = (times, share) =>
  times.toSorted((a, b) => a - b)[Math.ceil(share * times.length) - 1].toFixed(1);
