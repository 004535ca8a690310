import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { createNoise2D } from 'simplex-noise';

/** A seeded source of chance. */
export function randomFrom(seed) {
  const generator = xoroshiro128plus(seed);
  // Small seeds give alike first numbers.
  generator.jump();
  const next = () => uniformFloat64(generator);
  const below = (limit) => Math.floor(next() * limit);
  return {
    below,
    between: (least, most) => least + next() * (most - least),
    chance: (probability) => next() < probability,
    pick: (choices) => choices[below(choices.length)],
    /** A smooth function of a point, from -1 to 1, whose hills are about `size` wide. */
    noise(size) {
      const noise = createNoise2D(next);
      return (x, y) => noise(x / size, y / size);
    },
  };
}
