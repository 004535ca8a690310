// Packs animations into one image, and describes them in TexturePacker's format.
import { Picture } from './art/kit.js';

const PAGE_WIDTH = 1024;

/**
 * An animation is `frames`, each shown `hold` times for 100 ms. Its `foot` is the point that stands on
 * the ground, by default the middle of the bottom edge.
 */
export function* atlasFiles(name, art) {
  const sprites = new Map();
  const animations = {};
  for (const [animation, { frames, foot, hold = 1 }] of Object.entries(art)) {
    animations[animation] = frames.flatMap((picture, index) => {
      if (!sprites.has(picture))
        sprites.set(picture, { key: `${animation}-${index}`, picture, foot, ...inkOf(picture) });
      return Array(hold).fill(sprites.get(picture).key);
    });
  }
  const placed = shelve([...sprites.values()]);
  const page = new Picture(PAGE_WIDTH, Math.max(...placed.map(({ top, h }) => top + h)));
  for (const { picture, left, top, x, y, w, h } of placed)
    page.rect(left, top, w, h, (across, down) => picture.get(x + across, y + down));
  const frames = Object.fromEntries(placed.map((sprite) => [sprite.key, describe(sprite)]));
  yield [`art/${name}.png`, page.toPng()];
  yield [
    `art/${name}.json`,
    `${JSON.stringify({ frames, animations, meta: { image: `${name}.png` } })}\n`,
  ];
}

/** The box around what is not clear. */
function inkOf(picture) {
  let [left, top, right, bottom] = [picture.width, picture.height, 0, 0];
  for (let y = 0; y < picture.height; y++) {
    for (let x = 0; x < picture.width; x++) {
      if (!picture.get(x, y)) continue;
      [left, top] = [Math.min(left, x), Math.min(top, y)];
      [right, bottom] = [Math.max(right, x + 1), y + 1];
    }
  }
  return { x: left, y: top, w: right - left, h: bottom - top };
}

/** In rows, the tallest first, with a pixel between. */
function shelve(sprites) {
  let [left, top, nextTop] = [0, 0, 0];
  return sprites
    .toSorted((a, b) => b.h - a.h)
    .map((sprite) => {
      if (left + sprite.w > PAGE_WIDTH) [left, top] = [0, nextTop];
      const place = { left, top };
      left += sprite.w + 1;
      nextTop = Math.max(nextTop, top + sprite.h + 1);
      return { ...sprite, ...place };
    });
}

function describe({ picture: { width, height }, foot, left, top, x, y, w, h }) {
  return {
    frame: { x: left, y: top, w, h },
    trimmed: true,
    spriteSourceSize: { x, y, w, h },
    sourceSize: { w: width, h: height },
    ...(foot && { pivot: { x: foot[0] / width, y: foot[1] / height } }),
  };
}
