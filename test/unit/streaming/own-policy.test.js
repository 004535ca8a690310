import { expect, test } from 'vitest';
import { seamless } from '../../../src/node.ts';
import {
  fakeSource,
  gridOfZones,
  idsIn,
  middleOf,
  moveInto,
  openTestWorld,
} from '../../support/fake-source.js';

/** Each hook throws for the zone `4,0`. */
function throwingPolicy(hook) {
  const policy = seamless({ detachDelayMs: 0 });
  function ask(subject, ...rest) {
    const [zone] = subject.zones ?? [subject];
    if (zone.id === '4,0') throw new Error('no rule');
    return policy[hook](subject, ...rest);
  }
  return { ...policy, [hook]: ask };
}

test.each([
  ['attach', ['0,0', '8,0']],
  ['preload', ['4,0', '8,0']],
])('a policy whose %s throws is reported, and stops nobody else', async (hook, attached) => {
  const source = fakeSource(gridOfZones(9));
  const { world, log, errors } = await openTestWorld({ source, policy: throwingPolicy(hook) });
  const [unlucky, other] = [world.observe(middleOf(0)), world.observe(middleOf(0))];
  await world.settled();
  moveInto(unlucky, 4);
  moveInto(other, 8);
  await world.settled();
  expect(idsIn(world, 'attached')).toEqual(attached);
  expect(log).toEqual(expect.arrayContaining(['entered 4,0', 'entered 8,0']));
  expect(errors.splice(0)[0].message).toBe('no rule');

  unlucky.dispose();
  other.dispose();
  await world.settled();
  expect(world.stats.inUse).toEqual([]);
});

test('a policy that attaches in another space is asked again as zones come and go there', async () => {
  const attach = ({ observer, zones }, graph) =>
    [zones, graph.nearest('below', observer) ?? []].flat();
  const policy = { ...seamless({ detachDelayMs: 0 }), attach };
  const { world } = await openTestWorld({ source: fakeSource(gridOfZones(1)), policy });
  world.observe(middleOf(0));
  await world.settled();
  async function dig(id, x) {
    const source = fakeSource([{ id, x, y: 0, space: 'below' }]);
    const added = world.addZones(source, await source.open().index());
    await world.settled();
    return added;
  }
  await dig('far', 900);
  expect(idsIn(world, 'attached')).toEqual(['0,0', 'far']);
  const near = await dig('near', 300);
  expect(idsIn(world, 'attached')).toEqual(['0,0', 'near']);
  near.remove();
  await world.settled();
  expect(idsIn(world, 'attached')).toEqual(['0,0', 'far']);
});
