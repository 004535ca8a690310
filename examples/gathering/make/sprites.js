// Every picture of the one atlas. All face right, and stand on the middle of their bottom edge.
import { BODIES, HAT, INKS, SIDE_LEGS } from '../../island/make/art/hero.js';
import { AMBER, LEAF, RED, STONE, shade, WOOD } from '../../island/make/art/palette.js';
import { Picture } from '../../island/make/art/picture.js';
import { PROPS } from '../../island/make/art/props.js';
import { TREES } from '../../island/make/art/trees.js';

export const [WIDTH, HEIGHT] = [48, 56];

const blank = () => new Picture(WIDTH, HEIGHT);
const standing = (picture) =>
  blank().draw(picture, (WIDTH - picture.width) / 2, HEIGHT - picture.height);
const held = (frames, count) => frames.flatMap((frame) => Array(count).fill(frame));

/** Its top moves `lean` pixels to the right, and it shrinks to `scale` of its height. */
function bent(picture, lean, scale = 1) {
  return blank().paint((x, y) => {
    const up = Math.max(0, HEIGHT - 7 - y) / scale;
    const from = y > HEIGHT - 7 ? y : Math.round(HEIGHT - 7 - up);
    return picture.get(Math.round(x - (lean * up) / HEIGHT), from);
  });
}

function nodeAnimations(look, picture, breeze, rest) {
  const over = (top) => blank().draw(rest).draw(top);
  return {
    [`${look}_idle`]: held(
      [0, breeze, 0, -breeze].map((lean) => bent(picture, lean)),
      5,
    ),
    [`${look}_damaged`]: [5, -4, 2].map((lean) => bent(picture, lean)),
    [`${look}_destroyed`]: [0.9, 0.75, 0.55, 0.35, 0.15].map((scale) =>
      over(bent(picture, 12 * (1 - scale), scale)),
    ),
    [`${look}_stump`]: [rest],
  };
}

const STUMP = blank()
  .rect(20, 45, 8, 6, (x) => shade(WOOD, 0.5 - x / 14))
  .ellipse(24, 45, 4.2, 2.4, (u, v) => (Math.hypot(u, v) < 0.45 ? WOOD[3] : AMBER[5]))
  .outline(WOOD[0])
  .shadow(25, 50, 7, 3);

const RUBBLE = [
  [19, 50],
  [26, 48],
  [28, 52],
]
  .reduce((picture, [x, y]) => picture.rect(x, y, 3, 2, (_, row) => STONE[3 - row]), blank())
  .outline(STONE[0]);

const STONE_PICTURE = standing(PROPS.boulder);
const ORE = STONE_PICTURE.recolored((color, x, y) =>
  STONE.indexOf(color) > 0 && (3 * (x >> 1) + 5 * (y >> 1)) % 7 === 0 ? AMBER[4] : color,
);

const HUT = blank()
  .rect(7, 32, 34, 20, (_, y) => WOOD[y % 4 === 3 ? 1 : 3])
  .rect(19, 39, 10, 13, WOOD[0])
  .paint((x, y) => {
    const isRoof = y >= 14 && y < 34 && Math.abs(x + 0.5 - WIDTH / 2) < 12 + (y - 14) / 2;
    return isRoof && RED[y % 4 === 1 ? 0 : 1];
  })
  .outline(WOOD[0])
  .shadow(25, 51, 22, 4);

/** `swing` is the tool's angle from upright, in radians. */
function gatherer(inks, legs, swing) {
  const rows = [...HAT, ...BODIES.right, ...legs];
  const hand = [25, HEIGHT - 9];
  const tip = [hand[0] + 9 * Math.sin(swing), hand[1] - 9 * Math.cos(swing)];
  return blank()
    .stamp(rows, { ...INKS, ...inks }, 17, HEIGHT - 3 - rows.length)
    .line(...hand, ...tip, WOOD[3])
    .ellipse(tip[0] + 1, tip[1] + 1, 2.2, 2.2, () => STONE[4])
    .outline(WOOD[0])
    .shadow(24, HEIGHT - 3, 6.5, 2.5);
}

function gathererAnimations(look, inks) {
  const [still, first, second] = SIDE_LEGS;
  return {
    [`${look}_idle`]: held(
      [2.2, 2.1].map((swing) => gatherer(inks, still, swing)),
      6,
    ),
    [`${look}_walk`]: [still, first, still, second].map((legs) => gatherer(inks, legs, 1.2)),
    [`${look}_work`]: [1.7, 1.7, 1, 0.4, 0.1].map((swing) => gatherer(inks, still, swing)),
  };
}

const ANIMATIONS = {
  ...nodeAnimations('tree', TREES.oak, 1.2, STUMP),
  ...nodeAnimations('stone', STONE_PICTURE, 0, RUBBLE),
  ...nodeAnimations('ore', ORE, 0, RUBBLE),
  ...gathererAnimations('forager', { r: LEAF[3], d: LEAF[1] }),
  ...gathererAnimations('miner', { y: STONE[4], a: STONE[2], r: AMBER[3], d: AMBER[1] }),
};

export const STILLS = {
  Tree: TREES.oak,
  Stone: STONE_PICTURE,
  Base: HUT,
  Forager: ANIMATIONS.forager_idle[0],
  Miner: ANIMATIONS.miner_idle[0],
};

/** The sheet, and its frames and animations in TexturePacker's format. */
export function atlasOf(image) {
  const columns = 12;
  const pictures = [...new Set(Object.values(ANIMATIONS).flat())];
  const frames = pictures.map((_, index) => {
    const [x, y] = [(index % columns) * WIDTH, Math.floor(index / columns) * HEIGHT];
    return [`frame-${index}`, { frame: { x, y, w: WIDTH, h: HEIGHT } }];
  });
  const animations = Object.entries(ANIMATIONS).map(([name, played]) => [
    name,
    played.map((picture) => `frame-${pictures.indexOf(picture)}`),
  ]);
  return {
    sheet: Picture.sheet(pictures, columns),
    atlas: {
      frames: Object.fromEntries(frames),
      animations: Object.fromEntries(animations),
      meta: { image, scale: 1 },
    },
  };
}
