import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Scope } from '../../../src/base/scope.ts';
import { LayerStack } from '../../../src/views/shared/layer-stack.ts';

/** Claims each zone's layers in turn, checks that its order holds, and gives the names back to front. */
function stackOf(zones) {
  let nodes = [];
  const stack = new LayerStack({
    create: (name) => ({ name }),
    arrange(inOrder) {
      nodes = inOrder;
    },
  });
  const claims = zones.map((names) => stack.claim(names, new Scope('zone')));
  for (const claim of claims) expect(nodes.filter((node) => claim.includes(node))).toEqual(claim);
  return nodes.map(({ name }) => name);
}

const RUNS = { seed: 1, numRuns: 500 };

test('zones that agree on an order share their layers, whichever they lack and whichever loads first', () => {
  const [ground, things, roofs] = ['Ground', 'Things', 'Roofs'];
  const zones = [
    [ground, things],
    [ground, roofs],
    [ground, things, roofs],
  ];
  expect(stackOf(zones)).toEqual([ground, things, roofs]);
  fc.assert(
    fc.property(fc.array(fc.subarray([...'abcdef'])), (zones) => {
      expect(stackOf(zones).sort()).toEqual([...new Set(zones.flat())].sort());
    }),
    RUNS,
  );
});

test('each zone’s own order holds where zones disagree, or repeat a name', () => {
  expect(stackOf([[...'ab'], [...'ba']])).toEqual([...'aba']);
  const names = fc.array(fc.constantFrom(...'abcd'), { maxLength: 6 });
  fc.assert(
    fc.property(fc.array(names), (zones) => void stackOf(zones)),
    RUNS,
  );
});
