import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

export function seeded(seed) {
  const generator = xoroshiro128plus(seed);
  generator.jump();
  const uniform = () => ((generator.next() >>> 0) + 0.5) / 2 ** 32;
  const normal = () => Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform());
  const shuffled = (items) =>
    items
      .map((item) => [uniform(), item])
      .sort((a, b) => a[0] - b[0])
      .map(([, item]) => item);
  return { uniform, normal, shuffled };
}
