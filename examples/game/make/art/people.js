// The hero and the crew: the island's figure, in other clothes.
import { BODIES, FRONT_LEGS, HAT, INKS, SIDE_LEGS } from '../../../island/make/art/hero.js';
import { AMBER, LEAF, Picture, RED, rowsOf, SEA, STONE, WHITE, WOOD } from './kit.js';

const SIZE = 40;
const FOOT = [20, 30];
const LEFT = FOOT[0] - 7;

const KEEPER = {
  hat: rowsOf('......WW ....RRWWRD ...RRRRRRRD ...RRRRRRDD ..WWWWWWWWww'),
  inks: { r: AMBER[4], d: AMBER[3], R: RED[1], D: RED[0], W: WHITE, w: STONE[4] },
};
const FORAGER = {
  hat: HAT,
  inks: { r: LEAF[3], d: LEAF[1], b: WOOD[2] },
  tool: rowsOf('...h mmmh mmmh .mmh ...h'),
};
const MINER = {
  hat: rowsOf('.....HHHM ....HHHHMM ...HHHHHMyy ...MMMMMMyy ..SSSSSSSSSS'),
  inks: { r: SEA[1], d: SEA[0], b: STONE[1], H: STONE[4], M: STONE[3], S: STONE[1] },
  tool: rowsOf('hh .hh ..hm ...m ...m'),
};

function figure({ hat, inks }, facing, legs, { dip = 0, lean = 0, hold } = {}) {
  const colors = { ...INKS, ...inks };
  const upper = [...hat, ...BODIES[facing]];
  const legsTop = FOOT[1] - legs.length;
  const picture = new Picture(SIZE);
  hold?.(picture);
  picture
    .stamp(legs, colors, LEFT, legsTop)
    .stamp(upper, colors, LEFT + lean, legsTop - upper.length + dip);
  return picture.outline(WOOD[0]).shadow(...FOOT, 6.5, 2.5);
}

function gaits(person, facing, hold) {
  const [still, first, second] = facing === 'right' ? SIDE_LEGS : FRONT_LEGS;
  const pose = (legs, dip) => figure(person, facing, legs, { dip, hold });
  const upright = pose(still);
  return {
    idle: { frames: [upright, pose(still, 1)], hold: 6, foot: FOOT },
    walk: { frames: [pose(first), upright, pose(second), upright], foot: FOOT },
  };
}

/** A tool in the right hand, at an angle from straight up. */
const holding = (head, angle) => (picture) => {
  const [x, y] = [22 + Math.sin(angle) * 11, 25 - Math.cos(angle) * 11];
  picture.line(22, 25, x, y, WOOD[3]);
  picture.stamp(head, { h: STONE[4], m: STONE[2] }, Math.round(x) - 1, Math.round(y) - 2);
};

function worker(name, person) {
  const swing = [0.9, 0.6, 0.35, 0.35, 1, 1.7, 1.7, 1.3].map((angle) => {
    const effort = angle > 1.5 ? 1 : 0;
    return figure(person, 'right', SIDE_LEGS[0], {
      dip: effort,
      lean: effort,
      hold: holding(person.tool, angle),
    });
  });
  const { idle, walk } = gaits(person, 'right', holding(person.tool, 1));
  return {
    [`${name}_idle`]: idle,
    [`${name}_walk`]: walk,
    [`${name}_work`]: { frames: swing, foot: FOOT },
  };
}

export const CREW = { ...worker('forager', FORAGER), ...worker('miner', MINER) };

const BEARINGS = { right: 0, down: Math.PI / 2, up: -Math.PI / 2 };

/** The sword's sweep, with the trail of light that follows its point. */
function strike(facing) {
  const legs = (facing === 'right' ? SIDE_LEGS : FRONT_LEGS)[1];
  const frames = [0.3, 1.2, 1.35].map((sweep, at) => {
    const angle = BEARINGS[facing] + sweep;
    const point = (reach) => [32 + Math.cos(angle) * reach, 34 + Math.sin(angle) * reach];
    const sword = new Picture(64);
    for (const offset of [0, 1]) {
      const [[fromX, fromY], [toX, toY]] = [point(8), point(20)];
      sword.line(fromX + offset, fromY, toX + offset, toY, offset ? STONE[3] : WHITE);
    }
    sword.ellipse(...point(8), 2, 2, () => AMBER[3]).outline(STONE[0]);
    const trail = new Picture(64).ellipse(32, 34, 25, 25, (u, v) => {
      const behind = (angle - Math.atan2(v, u) + 2 * Math.PI) % (2 * Math.PI);
      const width = [0.4, 0.34, 0.12][at] * (1 - behind / [1.7, 2.6, 1.8][at]);
      return 1 - Math.hypot(u, v) < width && (Math.hypot(u, v) > 0.86 ? WHITE : SEA[4]);
    });
    return trail.draw(sword).draw(figure(KEEPER, facing, legs, { dip: 1 }), 12, 12);
  });
  return { frames, foot: [32, 42] };
}

function fallen() {
  const body = figure(KEEPER, 'down', FRONT_LEGS[0]);
  const isOpaque = (color) => (color & 0xff) === 0xff && color;
  const lying = new Picture(SIZE).paint((x, y) => isOpaque(body.get(SIZE + 6 - y, x)));
  return { frames: [lying.shadow(22, 31, 12, 3)], foot: FOOT };
}

/** What is drawn as a white shape, for the moment of a blow. */
export const flashed = (picture) =>
  picture.recolored((color) => ((color & 0xff) === 0xff ? WHITE : color));

export const HERO = {
  fallen: fallen(),
  ...Object.fromEntries(
    Object.keys(BEARINGS).flatMap((facing) => {
      const { idle, walk } = gaits(KEEPER, facing);
      const hurt = { frames: [flashed(walk.frames[0]), walk.frames[2]], foot: FOOT };
      const actions = Object.entries({ idle, walk, hurt, strike: strike(facing) });
      return actions.map(([action, animation]) => [`${action}_${facing}`, animation]);
    }),
  ),
};
