// A cell of the building. Each side is built as if it were the north one, at z = 0, and then turned.
import { furnish } from './furniture.js';
import { beyond, CELL, hasStairs, SIDES, SLAB, STOREY } from './plan.js';
import { block, slab, turnedOnLathe } from './shapes.js';

const STONE = '#ead9b8';
const TRIM = '#f7efdc';
const TIMBER = '#6e4a30';
const PLASTERS = ['#d98f6c', '#7fa9a3', '#e2bb6b', '#9aa8c9', '#c98d93'];
const WALL = 0.3;
const ROOF = 3;
const CEILING = STOREY - SLAB;
const STAIRS = { from: 1.4, to: 6.8, out: 2.1, steps: 20 };

export function gallery(model, cell) {
  const outer = SIDES.find((side) => beyond(cell, side) === 'fields');
  const plaster = PLASTERS[(cell.column + 2 * cell.row + cell.storey) % PLASTERS.length];
  for (const side of SIDES) {
    const build = { fields: outerWall, garden: arcade, gallery: archway }[beyond(cell, side)];
    model.turned(side.turn, () => build(model, cell, plaster));
  }
  model.turned(outer.turn, () => {
    floorAndCeiling(model, cell);
    if (hasStairs(cell)) (cell.storey === 0 ? stairs : stairwell)(model);
  });
  if (cell.storey === 1) cornerRoof(model, cell);
  if (!model.isStandIn) furnish(model, cell, outer);
}

function wall(model, openings, color, material) {
  const outline = [
    [0, -0.1],
    [CELL, -0.1],
    [CELL, CEILING],
    [0, CEILING],
  ];
  model.add(slab(outline, [0, WALL], openings, model.isStandIn ? 4 : 10), color, material);
}

function outerWall(model, _cell, plaster) {
  wall(
    model,
    [1.6, 6.4].map((middle) => ({ middle, width: 1.1, sill: 1.15, top: 3.1 })),
    plaster,
  );
  model.add(block([0, 0, WALL], [CELL, 0.9, WALL + 0.06]), STONE, 'stone');
}

function archway(model) {
  wall(model, [{ middle: 4, width: 3.2, sill: -0.05, top: 3.4 }], STONE, 'stone');
}

function arcade(model, { storey }) {
  const middles = [1.45, 4, 6.55];
  wall(
    model,
    middles.map((middle) => ({ middle, width: 2.05, sill: -0.05, top: 3.25 })),
    STONE,
    'stone',
  );
  model.add(block([0, CEILING, -0.14], [CELL, STOREY + 0.02, 0.05]), TRIM);
  for (const x of [0.21, 2.725, 5.275, 7.79]) {
    const half = x < 1 || x > 7 ? 0.21 : 0.31;
    for (const [y0, y1] of [
      [0, 0.3],
      [2.1, 2.25],
    ])
      model.add(block([x - half, y0, -0.06], [x + half + 0.01, y1, WALL + 0.06]), TRIM);
  }
  if (storey === 0) return;
  balustrade(model, 0.4, 7.6, WALL / 2);
  roof(model, 0, CELL);
}

function roof(model, from, to) {
  const slope = [
    [-0.7, STOREY - 0.1],
    [-0.7, STOREY + 0.05],
    [ROOF, STOREY + 2],
    [ROOF, STOREY],
  ];
  model.add(
    slab(slope, [0, to - from])
      .rotateY(-Math.PI / 2)
      .translate(to, 0, 0),
    '#b5674a',
    'planks',
  );
}

/** In a corner of the building, the roofs on either side run on until they meet. */
function cornerRoof(model, cell) {
  const inner = SIDES.filter((side) => beyond(cell, side) !== 'fields');
  for (const { turn } of inner.length === 2 ? inner : []) {
    const from = inner.includes(SIDES[(turn + 1) % 4]) ? 0 : CELL - ROOF;
    model.turned(turn, () => roof(model, from, from + ROOF));
  }
}

function balustrade(model, from, to, z) {
  model.add(block([from, 0.92, z - 0.11], [to, 1.02, z + 0.11]), TRIM);
  const profile = [
    [0.05, 0],
    [0.09, 0.25],
    [0.04, 0.6],
    [0.06, 0.92],
  ];
  for (let x = from + 0.15; x < to; x += 0.3) {
    model.add(turnedOnLathe(profile, [x, 0, z], model.isStandIn ? 3 : 6), TRIM);
  }
}

function floorAndCeiling(model, cell) {
  const { from, to, out } = STAIRS;
  const hasWell = hasStairs(cell) && cell.storey === 1;
  const aroundWell = [
    [0, 0, from, out],
    [to, 0, CELL, out],
    [from, 0, to, WALL],
    [0, out, CELL, CELL],
  ];
  const [color, material] = cell.storey === 0 ? ['#dba583', 'tiles'] : ['#b98a5a', 'planks'];
  for (const [x0, z0, x1, z1] of hasWell ? aroundWell : [[0, 0, CELL, CELL]]) {
    model.add(block([x0, -0.05, z0], [x1, 0, z1]), color, material);
    model.add(block([x0, -SLAB, z0], [x1, -0.05, z1]), TRIM);
  }
  if (cell.storey === 1) model.add(block([0, CEILING, 0], [CELL, STOREY, CELL]), TRIM);
  const start = hasStairs(cell) && cell.storey === 0 ? out : WALL;
  for (const x of [1.2, 2.6, 4, 5.4, 6.8]) {
    model.add(block([x - 0.1, CEILING - 0.2, start], [x + 0.1, CEILING, CELL - WALL]), TIMBER);
  }
}

/** The steps are only seen. What is walked on is an unseen ramp. */
function stairs(model) {
  const { from, to, out, steps } = STAIRS;
  const seen = model.empty('Steps', [0, 0, 0], { solid: false });
  for (let step = 0; step < steps; step++) {
    const [x0, x1] = [step, step + 1].map((count) => from + ((to - from) * count) / steps);
    const top = (STOREY * (step + 1)) / steps;
    model.add(block([x0, 0, WALL], [x1, top - 0.05, out - 0.04]), STONE, 'stone', seen);
    model.add(block([x0 - 0.03, top - 0.05, WALL], [x1, top, out]), TIMBER, 'paint', seen);
  }
  const ramp = slab(
    [
      [from - 0.2, 0],
      [to, 0],
      [to, STOREY],
      [to - 0.2, STOREY],
    ],
    [WALL, out],
  );
  model.add(ramp, STONE, 'paint', model.empty('Collider'));
}

function stairwell(model) {
  balustrade(model, STAIRS.from, STAIRS.to - 0.3, STAIRS.out + 0.12);
  model.add(block([STAIRS.from - 0.2, 0, WALL], [STAIRS.from, 1.02, STAIRS.out + 0.23]), TRIM);
}
