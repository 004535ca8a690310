import type { Job } from './job.ts';

const ITEMS_A_SLICE = 16;

export function* inSlices<Item>(items: Iterable<Item>, work: (item: Item) => void): Job {
  let count = 0;
  for (const item of items) {
    work(item);
    if (++count % ITEMS_A_SLICE === 0) yield;
  }
}
