// Whether a long walk leaves anything behind.
import { heapMegabytes } from '../maps/heap.js';
import { inBrowser } from './browser.js';
import { mowing } from './routes.js';

const EARLY = 100;
const LATE = 2000;
const TARGET = [1.05, 1];
const WALKS = [
  { zones: 100, name: 'MB, to and fro in 100 zones', target: TARGET },
  { zones: 100_000, name: 'MB, always onto new ground in 100,000', target: TARGET },
  // Code that V8 compiles on the way is in the heap too. This shows how much of the growth that is.
  { zones: 100, name: 'MB, to and fro with no JIT compiler', flags: ['--js-flags=--jitless'] },
];

export async function leaks() {
  const notes = [];
  const measures = [];
  for (const { zones, name, target, flags } of WALKS) {
    const { figures, note } = await inBrowser({ sizes: [zones], flags }, ({ enter }) =>
      weighWalk(zones, enter),
    );
    measures.push({ name, figures, target });
    notes.push(note);
  }
  return { notes, measures, baseline: 'the early figure' };
}

async function weighWalk(zones, enter) {
  const { page, call, gpuObjects } = await enter();
  const [start, ...route] = mowing(zones, LATE + 1);
  await call('openBaked', `${zones}`, start);
  await call('jumpThrough', route.slice(0, EARLY));
  const early = await heapMegabytes(page);
  await call('jumpThrough', route.slice(EARLY));
  const late = await heapMegabytes(page);
  return {
    figures: { [`after ${LATE} crossings`]: late, [`after ${EARLY}`]: early },
    note: `GPU objects: ${gpuObjects} at the start, ${await call('dispose')} after dispose().`,
  };
}
