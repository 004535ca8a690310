// Whether a long walk leaves anything behind.
import { heapMegabytes } from '../maps/heap.js';
import { inBrowser } from './browser.js';
import { mowing } from './routes.js';

const EARLY = 100;
const LATE = 2000;
const WALKS = [
  { zones: 100, name: 'MB, to and fro in 100 zones' },
  { zones: 100_000, name: 'MB, always onto new ground in 100,000' },
];

export function leaks() {
  const sizes = WALKS.map(({ zones }) => zones);
  return inBrowser(sizes, {}, async ({ enter }) => {
    const notes = [];
    const measures = [];
    for (const { zones, name } of WALKS) {
      const { page, call, gpuObjects } = await enter();
      const [start, ...route] = mowing(zones, LATE + 1);
      await call('openBaked', `${zones}`, start);
      await call('jumpThrough', route.slice(0, EARLY));
      const early = await heapMegabytes(page);
      await call('jumpThrough', route.slice(EARLY));
      const late = await heapMegabytes(page);
      const figures = { [`after ${LATE} crossings`]: late, [`after ${EARLY}`]: early };
      measures.push({ name, figures, target: [1.05, 1] });
      notes.push(
        `GPU objects: ${gpuObjects} at the start, ${await call('dispose')} after dispose().`,
      );
      await page.close();
    }
    return { notes, measures, baseline: 'the early figure' };
  });
}
