import { expect, test } from 'vitest';
import { FlatView } from '../../../src/views/shared/flat-view.ts';

test.each([
  [{ scaleMode: 'smooth' }, `scaleMode must be 'nearest' or 'linear', not "smooth"`],
  [{ sortByDepth: 'Things' }, 'sortByDepth must be a list of layer names, not "Things"'],
  [{ sortByDepth: true }, 'sortByDepth must be a list of layer names, not true'],
])('a 2D view refuses %j', (options, message) => {
  expect(() => new FlatView(options)).toThrow(message);
});
