// A quarter of the garden, built with the fountain at its corner (0, 0), and then turned.
import { LatheGeometry, Vector2 } from 'three';
import { bench, gem } from './furniture.js';
import { CELL, SLAB } from './plan.js';
import { ball, block, faceted, turnedOnLathe } from './shapes.js';
import { hash } from './textures.js';

const TURNS = { '2,2': 0, '2,1': 1, '1,1': 2, '1,2': 3 };
const CROWNS = ['#5d9444', '#eba9bd', '#6aa04c', '#e0993f'];
const FLOWERS = ['#e4515f', '#f6d257', '#fdf6ee', '#a884dd'];
const LAWN = [
  [3.4, 1.2, 7, 7],
  [1.2, 3.4, 3.4, 7],
];

export function garden(model, { column, row }) {
  const turn = TURNS[`${column},${row}`];
  model.turned(turn, () => {
    model.add(block([0, -SLAB, 0], [CELL, 0, CELL]), '#d9cbb0', 'stone');
    for (const [x0, z0, x1, z1] of LAWN)
      model.add(block([x0, 0, z0], [x1, 0.06, z1]), '#79a84e', 'grass');
    fountain(model);
    tree(model, turn);
    if (model.isStandIn) return;
    bench(model, [5, 0.06, 1.6]);
    flowers(model, turn);
  });
  if (turn === 0) model.empty('PlayerSpawn', [0.3, 0.05, 7.3]);
  if (turn === 1) gem(model, [2.8, 1.1, 5.2], '#2fb8a0');
}

function fountain(model) {
  const quarter = (profile) =>
    faceted(
      new LatheGeometry(
        profile.map((point) => new Vector2(...point)),
        4,
        0,
        Math.PI / 2,
      ),
    );
  model.add(
    quarter([
      [2.2, 0],
      [2.2, 0.45],
      [2.3, 0.45],
      [2.3, 0.58],
      [1.95, 0.58],
      [1.95, 0.3],
    ]),
    '#f1e6cd',
  );
  model.add(
    quarter([
      [0.4, 0.3],
      [0.2, 1.1],
      [0.95, 1.5],
      [0.95, 1.58],
      [0.85, 1.58],
      [0.85, 1.5],
    ]),
    '#f1e6cd',
  );
  model.add(
    quarter([
      [0.16, 1.5],
      [0.1, 2.1],
      [0.24, 2.3],
      [0, 2.6],
    ]),
    '#f1e6cd',
  );
  for (const [radius, level] of [
    [1.95, 0.42],
    [0.85, 1.54],
  ])
    model.add(
      quarter([
        [radius, level],
        [0, level],
      ]),
      '#4aa6c4',
      'gloss',
    );
}

function tree(model, turn) {
  model.add(
    turnedOnLathe(
      [
        [0.3, 0],
        [0.17, 0.5],
        [0.12, 2.8],
      ],
      [5, 0, 5],
      7,
    ),
    '#6e4a30',
  );
  const crown = model.empty('Crown', [0, 0, 0], { solid: false });
  for (let clump = 0; clump < 6; clump++) {
    const out = clump === 0 ? 0 : 0.85;
    const at = [
      5 + out * Math.cos(1.26 * clump),
      3.9 - out + 0.4 * hash(turn, clump),
      5 + out * Math.sin(1.26 * clump),
    ];
    model.add(ball(0.75 + 0.3 * hash(clump, turn), at), CROWNS[turn], 'paint', crown);
  }
}

function flowers(model, turn) {
  const bed = model.empty('Flowers', [0, 0, 0], { solid: false });
  for (let along = 1.6; along < 6.9; along += 0.42) {
    for (const [x, z] of [
      [along, 6.65],
      [6.65, along],
    ]) {
      model.add(ball(0.22 + 0.08 * hash(x, z), [x, 0.18, z]), '#4b7f3e', 'paint', bed);
      const bloom = [x + 0.2 * hash(z, x) - 0.1, 0.46, z + 0.2 * hash(x, z, 1) - 0.1];
      model.add(ball(0.07, bloom), FLOWERS[Math.floor(4 * hash(x, z, turn))], 'paint', bed);
    }
  }
}
