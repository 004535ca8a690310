// Writes public/ as Blender and `zonekit index` would: a model and a stand-in for each zone.
import { execFileSync } from 'node:child_process';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { gallery } from './gallery.js';
import { garden } from './garden.js';
import { Model } from './model.js';
import { CELL, isGarden, SIDE, STOREY } from './plan.js';
import { textures } from './textures.js';

const PUBLIC = new URL('../public/', import.meta.url);
const ZONEKIT = fileURLToPath(new URL('../../../dist/cli/main.js', import.meta.url));

export async function makeCloister() {
  rmSync(PUBLIC, { recursive: true, force: true });
  mkdirSync(PUBLIC);
  for (const [name, bytes] of textures()) writeFileSync(new URL(name, PUBLIC), bytes);
  for (const cell of cells()) {
    const { column, row, storey } = cell;
    const part = isGarden(cell) ? 'garden' : ['ground', 'upper'][storey];
    for (const isStandIn of [false, true]) {
      const model = new Model([column * CELL, storey * STOREY, row * CELL], isStandIn);
      const half = [CELL / 2, STOREY / 2, CELL / 2];
      model.empty('ZoneTrigger', half).setScale(half);
      (isGarden(cell) ? garden : gallery)(model, cell);
      await model.write(PUBLIC, `${part}-${column}-${row}${isStandIn ? '.standin' : ''}`);
    }
  }
  const folder = fileURLToPath(PUBLIC);
  execFileSync(process.execPath, [ZONEKIT, 'index', folder]);
}

function* cells() {
  for (let index = 0; index < 2 * SIDE * SIDE; index++) {
    const cell = {
      column: index % SIDE,
      row: Math.floor(index / SIDE) % SIDE,
      storey: Math.floor(index / SIDE ** 2),
    };
    if (cell.storey === 0 || !isGarden(cell)) yield cell;
  }
}
