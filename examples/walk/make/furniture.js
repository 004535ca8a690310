import { OctahedronGeometry, TorusKnotGeometry } from 'three';
import { hasStairs } from './plan.js';
import { ball, block, faceted, turnedOnLathe } from './shapes.js';
import { hash } from './textures.js';

const JEWELS = ['#e0405a', '#2fb8a0', '#3f7fe8', '#f0b030', '#a45fe0'];
const WOOD = '#7a5234';

const pick = (list, ...numbers) => list[Math.floor(hash(...numbers) * list.length)];

export function furnish(model, cell, outer) {
  const { column, row, storey } = cell;
  const seed = [column, row, storey];
  lantern(model);
  model.turned(outer.turn, () => {
    rug(model, pick(['#8f2f35', '#2f5a78', '#46663f'], ...seed));
    for (const x of [1, 7]) pottedTree(model, [x, 0, 6.9]);
    if (hasStairs(cell)) return;
    painting(model, seed);
    bench(model, [4, 0, 0.75]);
    sculpture(model, [1.1, 0, 1.2], seed);
    sculpture(model, [6.9, 0, 1.2], [...seed, 1]);
  });
  if ((column + row + storey) % 2 === 1) gem(model, [4, 1.1, 4], pick(JEWELS, ...seed));
}

export function gem(model, position, color) {
  const node = model.empty('Gem', position, { class: 'Gem' });
  model.add(new OctahedronGeometry(0.2).scale(1, 1.5, 1), color, 'gloss', node);
}

function lantern(model) {
  model.empty('Lamp', [4, 2.45, 4]);
  model.add(block([3.99, 3, 3.99], [4.01, 3.5, 4.01]), '#30261e');
  model.add(
    turnedOnLathe(
      [
        [0.22, 2.98],
        [0, 3.14],
      ],
      [4, 0, 4],
      6,
    ),
    '#30261e',
  );
  model.add(
    turnedOnLathe(
      [
        [0, 2.62],
        [0.11, 2.62],
        [0.17, 2.98],
        [0, 2.98],
      ],
      [4, 0, 4],
      6,
    ),
    '#fff',
    'glow',
  );
}

function rug(model, color) {
  const node = model.empty('Rug', [0, 0, 0], { solid: false });
  for (const [ring, inset] of [0, 0.18, 0.28].entries()) {
    const shape = block([2 + inset, 0, 2.8 + inset], [6 - inset, 0.01 + 0.004 * ring, 5.2 - inset]);
    model.add(shape, ring === 1 ? '#e8cf9a' : color, 'grass', node);
  }
}

function pottedTree(model, [x, y, z]) {
  model.add(
    turnedOnLathe(
      [
        [0.2, 0],
        [0.33, 0.5],
        [0.37, 0.56],
        [0.28, 0.56],
        [0, 0.5],
      ],
      [x, y, z],
    ),
    '#b8613f',
  );
  model.add(
    turnedOnLathe(
      [
        [0.04, 0.5],
        [0.03, 1.2],
      ],
      [x, y, z],
      5,
    ),
    WOOD,
  );
  model.add(ball(0.42, [x, y + 1.45, z]), '#4f8a45');
}

export function bench(model, [x, y, z]) {
  model.add(block([x - 0.9, y + 0.4, z - 0.22], [x + 0.9, y + 0.48, z + 0.22]), WOOD, 'planks');
  for (const leg of [x - 0.7, x + 0.7])
    model.add(block([leg - 0.07, y, z - 0.18], [leg + 0.07, y + 0.4, z + 0.18]), '#d8c8a8');
}

function painting(model, seed) {
  model.add(block([2.9, 1.45, 0.3], [5.1, 2.95, 0.35]), '#4a3322');
  for (let patch = 0; patch < 24; patch++) {
    const [x, y] = [3 + (patch % 6) / 3, 1.54 + 0.33 * Math.floor(patch / 6)];
    const color = pick(
      [...JEWELS, '#f6ecd6', '#f6ecd6', '#f6ecd6', '#22303c'],
      ...seed,
      patch >> 1,
      patch % 3,
    );
    model.add(block([x, y, 0.35], [x + 1 / 3, y + 0.33, 0.36]), color);
  }
}

function sculpture(model, [x, y, z], seed) {
  const [turns, loops] = pick(
    [
      [2, 3],
      [3, 2],
      [2, 5],
      [3, 4],
    ],
    ...seed,
  );
  const knot = faceted(new TorusKnotGeometry(0.22, 0.06, 64, 5, turns, loops));
  model.add(block([x - 0.25, y, z - 0.25], [x + 0.25, y + 1.05, z + 0.25]), '#f7efdc');
  model.add(
    knot.translate(x, y + 1.42, z),
    pick(['#d9a441', '#3d8f8a', '#b5573a'], ...seed, 2),
    'gloss',
  );
}
