import { component, seamless } from '../../src/node.ts';
import { fakeSource, gridOfZones, middleOf, moveInto, openTestWorld } from './fake-source.js';

export const Lid = component('Lid', { open: false, loot: ['coin'] });
export const Health = component('Health', { hp: 10, max: 10 });
export const Poison = component('Poison', { turns: 3 });

export const PREFABS = {
  Chest: [Lid],
  Orc: [Health],
  Player: { components: [Health], outlivesZones: true },
};

/** Nine zones in a row. Each has a chest, `#1`, at (10, 10), and an orc, `#2`, at (20, 20). */
export function villageZones(more = () => []) {
  return gridOfZones(9, 1, (id) => ({
    objects: [
      { id: `${id}#1`, type: 'Chest', x: 10, y: 10 },
      { id: `${id}#2`, type: 'Orc', x: 20, y: 20 },
      ...more(id),
    ],
  }));
}

/** A settled world with a camera in the first zone. Zones detach as soon as they are left. */
export async function openVillage({ zones = villageZones(), ...options } = {}) {
  const source = fakeSource(zones);
  const policy = seamless({ detachDelayMs: 0 });
  const settings = { source, policy, prefabs: PREFABS, components: [Poison], seed: 1, ...options };
  const opened = await openTestWorld(settings);
  const { world } = opened;
  const camera = world.observe(middleOf(0));
  await world.settled();

  async function goTo(column) {
    moveInto(camera, column);
    await world.settled();
  }

  async function leaveAndReturn() {
    await goTo(8);
    await goTo(0);
  }

  /** As after a reload of the page, perhaps with another version of the game. */
  const reopen = (changes) => {
    const restore = JSON.parse(JSON.stringify(world.snapshot()));
    return openVillage({ zones, ...options, restore, ...changes });
  };

  return { ...opened, source, camera, goTo, leaveAndReturn, reopen };
}

export const idsOf = (entities) => [...entities].map(({ id }) => id).sort();
