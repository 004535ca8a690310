import type { Job } from '../../base/job.ts';

const ENTITIES_A_SLICE = 16;

export function* inSlices<Item>(items: Iterable<Item>, work: (item: Item) => void): Job {
  let count = 0;
  for (const item of items) {
    work(item);
    if (++count % ENTITIES_A_SLICE === 0) yield;
  }
}
