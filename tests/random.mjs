/**
 * Uniform numbers in [0, 1) from a seed: a 48-bit linear congruential generator, in two halves
 * so that it stays exact in doubles.
 */
export function seeded(seed) {
  let [high, low] = [seed % 2 ** 24, 0x330e];
  return () => {
    const product = low * 0xece66d + 0xb;
    high = (high * 0xece66d + low * 0x5de + Math.floor(product / 2 ** 24)) % 2 ** 24;
    low = product % 2 ** 24;
    return (high + low / 2 ** 24) / 2 ** 24;
  };
}
