import { randomFrom } from '../random.js';
import { AMBER, LEAF, NEEDLE, shade, WOOD } from './palette.js';
import { Picture } from './picture.js';

const WIDTH = 48;
const HEIGHT = 56;
const MIDDLE = WIDTH / 2;
const GROUND = HEIGHT - 6;

/** Clumps of a crown from back to front, as [x from the middle, y, radius]. */
const CROWN = [
  [-9, 33, 7],
  [9, 33, 7],
  [0, 33, 7],
  [-12, 25, 7],
  [12, 25, 7],
  [7, 16, 8],
  [-7, 16, 8],
  [0, 12, 7],
  [5, 26, 8],
  [-5, 24, 8],
];

/** A ball of leaves, lit from the upper left. */
export function clump(picture, { x, y, radius, ramp, light, noise }) {
  picture.ellipse(x, y, radius + 1, radius + 1, (u, v, pixelX, pixelY) => {
    const leafy = noise(pixelX, pixelY * 1.4);
    if (Math.hypot(u, v) > 0.92 + 0.14 * leafy) return 0;
    return shade(ramp, light - 0.14 * u - 0.3 * v + 0.13 * leafy);
  });
}

function trunk(top, radius) {
  return new Picture(WIDTH, HEIGHT).paint((x, y) => {
    const across = (x + 0.5 - MIDDLE) / (radius + Math.max(0, y - GROUND + 3));
    if (y < top || y > GROUND || Math.abs(across) > 1) return 0;
    return shade(WOOD, y < GROUND - 6 ? 0 : 0.45 - 0.45 * across);
  });
}

function broadleaf(seed, ramp) {
  const random = randomFrom(seed);
  const noise = random.noise(4);
  const picture = trunk(30, 3);
  for (const [offset, y, radius] of CROWN) {
    const x = MIDDLE + offset + random.between(-1.5, 1.5);
    const light = 0.92 - y * 0.018 - offset * 0.01;
    clump(picture, { x, y: y + random.between(-1, 1), radius, ramp, light, noise });
  }
  return picture.outline(ramp[0]).shadow(MIDDLE + 2, GROUND - 1, 17, 6.5);
}

function pine(seed, tiers) {
  const noise = randomFrom(seed).noise(3);
  const picture = trunk(36, 2);
  for (let tier = 0; tier < tiers; tier++) {
    const bottom = 43 - tier * 8;
    const radius = 5 + (tiers - tier) * 2.4;
    const height = tier === tiers - 1 ? 14 : 18;
    picture.paint((x, y) => {
      const offset = x + 0.5 - MIDDLE;
      const down = (y - bottom + height) / height;
      const hem = bottom - (offset / radius) ** 2 * 3 + Math.cos(offset * 1.5) * 1.2;
      if (y > hem || Math.abs(offset) > radius * down) return 0;
      return shade(NEEDLE, down * 1.1 - 0.35 - (0.35 * offset) / radius + 0.14 * noise(x, y / 2));
    });
  }
  return picture.outline(NEEDLE[0]).shadow(MIDDLE + 2, GROUND - 1, 13, 5.5);
}

function palm() {
  const picture = new Picture(WIDTH, HEIGHT);
  const top = { x: MIDDLE + 4, y: 17 };
  picture.paint((x, y) => {
    const up = (GROUND - y) / (GROUND - top.y);
    const across = (x + 0.5 - MIDDLE - (top.x - MIDDLE) * up ** 2) / (2.8 - up);
    if (up < 0 || up > 1 || Math.abs(across) > 1) return 0;
    return shade(WOOD, (y % 4 === 0 ? 0.3 : 0.7) - 0.3 * across);
  });
  for (const offset of [-3, 2]) {
    picture.ellipse(top.x + offset, top.y + 5, 2.4, 2.4, (u, v) => shade(WOOD, 0.2 - (u + v) / 3));
  }
  // Each frond is thrown from the top, and falls.
  for (const [reach, lift] of [
    [-7, 20],
    [8, 19],
    [-17, 12],
    [16, 12],
    [-13, -1],
    [13, -2],
  ]) {
    for (let along = 0; along <= 1; along += 0.04) {
      const y = top.y - lift * along * 1.3 + (10 + lift * 0.3) * along ** 2;
      const radius = 0.8 + 2 * Math.sin(Math.PI * along);
      picture.ellipse(top.x + reach * along, y, radius * 0.7, radius, (_u, v, x) => {
        const isGap = v > 0.4 && x % 3 === 0;
        return !isGap && shade(LEAF, 0.55 - 0.4 * v);
      });
    }
  }
  return picture.outline(LEAF[0]).shadow(MIDDLE + 3, GROUND, 12, 4);
}

export const TREES = {
  oak: broadleaf(1, LEAF),
  beech: broadleaf(2, LEAF),
  maple: broadleaf(3, AMBER),
  pine: pine(4, 4),
  youngPine: pine(5, 3),
  palm: palm(),
};
