import { PNG } from 'pngjs';

const SIDE = 256;

/** From 0 to 1, the same for the same numbers. */
export function hash(...numbers) {
  const mixed = numbers.reduce((sum, number) => Math.sin(sum * 91.7 + number * 12.9898 + 1), 0);
  return Math.abs(mixed * 43_758.5453) % 1;
}

/** Blocks in courses, each of its own shade, with a joint around it. */
function bond(width, height, shift, joint) {
  return (x, y) => {
    const course = Math.floor(y / height);
    const along = (x + course * shift) % SIDE;
    const isJoint = along % width < 2 || y % height < 2;
    return isJoint ? joint : 0.88 + 0.12 * hash(course, Math.floor(along / width));
  };
}

/** Shades of grey, two metres a side, which the models' own colours tint. */
const SHADES = {
  stone: bond(128, 64, 64, 0.74),
  planks: bond(256, 32, 96, 0.6),
  tiles(x, y) {
    const isDark = (Math.floor(x / 64) + Math.floor(y / 64)) % 2 === 0;
    return bond(64, 64, 0, 0.7)(x, y) * (isDark ? 0.8 : 1);
  },
  grass: (x, y) => 0.82 + 0.1 * hash(x >> 1, y >> 2) + 0.08 * hash(x >> 4, y >> 4),
};

export function* textures() {
  for (const [name, shadeAt] of Object.entries(SHADES)) {
    const image = new PNG({ width: SIDE, height: SIDE });
    for (let pixel = 0; pixel < SIDE * SIDE; pixel++) {
      const grey = 255 * shadeAt(pixel % SIDE, Math.floor(pixel / SIDE)) - 6 * hash(pixel);
      image.data.set([grey, grey, grey, 255], 4 * pixel);
    }
    yield [`${name}.png`, PNG.sync.write(image)];
  }
}
