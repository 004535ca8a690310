import { expect, test } from 'vitest';
import { WaitingLine } from '../../../src/streaming/waiting-line.ts';

function lineOf(count, priorityOf) {
  const line = new WaitingLine(priorityOf);
  for (let zone = 1; zone <= count; zone++) line.add(zone);
  return line;
}

function takeAll(line) {
  return Array.from({ length: line.size }, () => line.take());
}

test('a short line is ranked anew for each zone taken', () => {
  let observerAt = 1;
  const line = lineOf(30, (zone) => Math.abs(zone - observerAt));
  expect(line.take()).toBe(1);
  observerAt = 20;
  expect(line.take()).toBe(20);
});

test('a zone that leaves a long line is not taken, though it was ranked first', () => {
  const line = lineOf(1000, (zone) => zone);
  expect(line.take()).toBe(1);
  line.delete(2);
  expect(takeAll(line)).toEqual(Array.from({ length: 998 }, (_, index) => index + 3));
  expect(line.take()).toBeUndefined();
});

test('a long line asks for no more priorities a zone than a short one', () => {
  const asksAZone = (count) => {
    let asks = 0;
    takeAll(lineOf(count, () => ++asks));
    return asks / count;
  };
  expect(asksAZone(10_000)).toBeLessThan(1.1 * asksAZone(1000));
});
