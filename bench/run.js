// `npm run bench` runs every suite; `npm run bench -- maps` runs those named.
import { availableParallelism } from 'node:os';
import { catchingUp, gatherers } from './gathering/suites.js';
import { growth } from './growth.js';
import { arcade } from './maps/arcade.js';
import { maps, phaser } from './maps/suite.js';
import { printReport } from './report.js';
import { crowd } from './scale/crowd.js';
import { frames } from './scale/frames.js';
import { leaks } from './scale/leaks.js';
import { scale } from './scale/scale.js';
import { size } from './size.js';
import { entities } from './state/entities.js';
import { saves } from './state/saves.js';
import { three } from './three/suite.js';

const SUITES = new Map(
  Object.entries({
    maps,
    phaser,
    arcade,
    three,
    frames,
    scale,
    leaks,
    crowd,
    entities,
    saves,
    gatherers,
    catchingUp,
    growth,
    size,
  }),
);

const names = process.argv.length > 2 ? process.argv.slice(2) : [...SUITES.keys()];
const unknown = names.find((name) => !SUITES.has(name));
if (unknown !== undefined) {
  console.error(
    `There is no suite "${unknown}". The suites are: ${[...SUITES.keys()].join(', ')}.`,
  );
  process.exit(2);
}

console.log(`${availableParallelism()} ${process.arch} cores, Node ${process.versions.node}`);
for (const name of names) {
  console.log(`\n## ${name}\n`);
  printReport(await SUITES.get(name)());
}
