// How a tree or a stone looks as it is worked, by the names that zonekit/gathering plays.

import {
  EARTH,
  LEAF,
  Picture,
  range,
  rowsOf,
  SHADOW,
  STONE,
  speck,
  standing,
  WHITE,
  WOOD,
} from './kit.js';
import { sprigs } from './nature.js';

const STUMP = new Picture(24)
  .stamp(
    rowsOf('..llll.. .lyeeyl. .wlllld. .wwwwdd. wwlwwddd'),
    { l: EARTH[3], y: EARTH[2], e: EARTH[1], w: WOOD[2], d: WOOD[1] },
    8,
    13,
  )
  .outline(WOOD[0])
  .shadow(13, 18, 7, 2.5);
const RUBBLE = sprigs('.lll. lmmmd .ddd.', { l: STONE[4], m: STONE[3], d: STONE[2] }, [
  [1, 9],
  [9, 10],
  [5, 5],
]).outline(STONE[0]);

/** A copy in which each row is pushed sideways by `lean` at the top, and less further down. */
function leaning(picture, lean) {
  const foot = picture.height - 14;
  return new Picture(picture.width, picture.height).paint((x, y) =>
    picture.get(x - Math.round((lean * Math.max(0, foot - y)) / foot), y),
  );
}

/** Chips fly from a point, and fall. `time` runs from 0 to 1. */
function withChips(picture, colors, time, height) {
  for (const chip of range(7)) {
    const x = picture.width / 2 + (chip - 3) * (2 + 3 * time);
    const y = picture.height - height - (8 + 12 * speck(chip, 1)) * time + 16 * time ** 2;
    picture.rect(Math.round(x), Math.round(y), 2, 1 + (chip % 2), colors[chip % colors.length]);
  }
  return picture;
}

/** Turned about its foot, and thinning out as it lands. */
function falling(tree, angle, gone) {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return new Picture(104, 72).draw(STUMP, 40, 32).paint((x, y) => {
    const [across, down] = [x - 52, y - 47];
    const sourceY = Math.round(47 - across * sin + down * cos);
    const color = tree.get(Math.round(24 + across * cos + down * sin), sourceY);
    return color !== SHADOW && sourceY < 47 && speck(x >> 1, y >> 1) >= gone && color;
  });
}

export function treeAnimations(name, tree) {
  const chips = [EARTH[3], WOOD[3], LEAF[4]];
  // biome-ignore format: a table
  const fall = [[0.08, 0], [0.25, 0], [0.6, 0], [1.1, 0], [1.5, 0], [1.4, 0.3], [1.5, 0.7]];
  return {
    [`${name}_idle`]: { frames: [tree, leaning(tree, 0.9)], hold: 9 },
    [`${name}_damaged`]: {
      frames: [3, -2, 1, 0].map((lean, at) =>
        withChips(leaning(tree, lean), chips, (at + 1) / 4, 12),
      ),
    },
    [`${name}_destroyed`]: { frames: fall.map((pose) => falling(tree, ...pose)), foot: [52, 56] },
    [`${name}_stump`]: { frames: [STUMP] },
  };
}

export function stoneAnimations(name, stone) {
  const chips = [STONE[4], STONE[2], WHITE];
  const struck = (time, gone) => {
    const left = stone.recolored((color, x, y) => speck(x >> 1, y >> 1) >= gone && color);
    return withChips(standing(left, 40, 32), chips, time, 12);
  };
  return {
    [`${name}_idle`]: { frames: [stone] },
    [`${name}_damaged`]: { frames: [0.2, 0.5, 0.8].map((time) => struck(time, 0)) },
    [`${name}_destroyed`]: { frames: [0.2, 0.45, 0.7, 0.95].map((time) => struck(time, time)) },
    [`${name}_stump`]: { frames: [RUBBLE] },
  };
}
