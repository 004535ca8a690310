import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { component, Hitbox, hitboxesTouch } from '../../../src/node.ts';
import { Body } from '../../../src/physics/planck/index.ts';
import { folderWith } from '../../support/folder.js';
import { Health, Lid, openVillage, Poison } from '../../support/village.js';

const chestWith = (props) => [
  { id: 'a', x: 0, y: 0, objects: [{ id: 'chest', type: 'Chest', props }] },
];

test.each([
  [{ open: 1, hp: 1 }, true, 1],
  [{ open: 0, hp: 0 }, false, 0],
  [{ Lid: { open: 1 } }, true, 10],
])('a boolean field takes the 0 and 1 of an old Blender: %j', async (props, open, hp) => {
  const prefabs = { Chest: [Lid.with({ open: !open }), Health] };
  const { world } = await openVillage({ zones: chestWith(props), prefabs });
  const chest = world.entity('chest');
  expect([chest.get(Lid).open, chest.get(Health).hp]).toEqual([open, hp]);
  expect(world.snapshot().zones).toEqual({});
});

test('a boolean field takes no other number', async () => {
  const { errors } = await openVillage({ zones: chestWith({ open: 2 }) });
  expect(errors.splice(0)[0].message).toContain('Lid.open takes a boolean, not 2');
});

describe.each([Hitbox, Body])('a property for $name', (Shape) => {
  const openWith = (props) => openVillage({ zones: chestWith(props), prefabs: { Chest: [Shape] } });
  const box = { x: -2, y: -2, width: 4, height: 4 };

  test.each([
    [{ meets: 'player' }, { meets: ['player'] }],
    [{ layers: 'loot, solid,' }, { layers: ['loot', 'solid'] }],
    [{ [Shape.name]: { meets: 'a,b' } }, { meets: ['a', 'b'] }],
    [{ layers: '', meets: ' ' }, {}],
    [
      { box, meets: [] },
      { box, meets: [] },
    ],
  ])('is taken as meant: %j', async (props, fields) => {
    const { world } = await openWith(props);
    expect(world.entity('chest').get(Shape)).toEqual({ ...Shape.defaults, ...fields });
    expect(world.snapshot().zones).toEqual({});
  });

  test.each([
    ['meets', 3, 'a list of names'],
    ['layers', [null], 'a list of names'],
    ['box', '0,0,4,4', 'a box'],
    ['box', { width: 4, height: 4 }, 'a box'],
    ['box', { ...box, x: '1' }, 'a box'],
    ['box', { ...box, width: -4 }, 'a box'],
  ])('is reported with its file, and ignored: %s = %j', async (field, value, wanted) => {
    const { world, errors } = await openWith({ [field]: value });
    const chest = world.entity('chest');
    expect(errors.splice(0)).toMatchObject([
      {
        file: chest.zone.file,
        place: 'entity "chest"',
        reason: expect.stringContaining(`${Shape.name}.${field} takes ${wanted}`),
      },
    ]);
    expect(chest.get(Shape)).toEqual(Shape.defaults);
    expect(hitboxesTouch(chest, chest)).toBe(true);
  });
});

describe.each([Hitbox, Body])('with() and add() of $name', (Shape) => {
  const box = { x: -2, y: -2, width: 4, height: 4 };

  test.each([
    [{ box: { ...box, x: Number.NaN } }, /box takes a box .*"x":"NaN"/],
    [{ box: { ...box, width: Infinity } }, /box takes a box .*"width":"Infinity"/],
    [{ box: { ...box, width: '4' } }, /box takes a box/],
    [{ box: { ...box, height: -4 } }, /box takes a box/],
    [{ box: { width: 4, height: 4 } }, /box takes a box/],
    [{ layers: null }, /layers takes a list/],
    [{ meets: 'player' }, /meets takes a list of names/],
    [box, /has no field "x"/],
  ])('refuse %j, and change nothing', async (fields, reason) => {
    const { world } = await openVillage({ components: [Shape] });
    const chest = world.entity('0,0#1');
    expect(() => Shape.with(fields)).toThrow(reason);
    expect(() => chest.add(Shape, fields)).toThrow(reason);
    expect(chest.has(Shape)).toBe(false);
    const sound = { box, layers: ['loot'], meets: null };
    expect(chest.add(Shape, Shape.with(sound).overrides)).toMatchObject(sound);
  });
});

test.each([30, 'hp', [30]])('with() and add() take an object of fields, not %j', async (given) => {
  const { world } = await openVillage();
  expect(() => Health.with(given)).toThrow('Health takes an object of fields');
  expect(() => world.entity('0,0#1').add(Health, given)).toThrow('an object of fields');
});

test('spawn() checks the props that set a Hitbox', async () => {
  const { world, errors } = await openVillage({ prefabs: { Coin: [Hitbox] } });
  const spawn = (width) =>
    world.spawn('Coin', { x: 5, y: 5, props: { box: { x: 0, y: 0, width, height: 4 } } });
  expect(() => spawn(Number.NaN)).toThrow('options.props.box.width');
  expect(['4', -4].map((width) => spawn(width).get(Hitbox).box)).toEqual([null, null]);
  expect(errors.splice(0)).toMatchObject([{ code: 'usage' }, { code: 'usage' }]);
});

test('a config may give a Hitbox null where that is the default, and no partial box', async () => {
  const openWith = (fields) => {
    const folder = folderWith({ 'chest.json': { [Hitbox.name]: fields } });
    const Chest = { components: [Hitbox], config: pathToFileURL(join(folder, 'chest.json')) };
    return openVillage({ prefabs: { Chest } });
  };
  await openWith({ box: null, meets: null });
  await expect(openWith({ layers: null })).rejects.toThrow('takes a list');
  await expect(openWith({ box: { width: 4 } })).rejects.toThrow(/chest.json.*takes a box/);
});

test('a game’s own field that defaults to null takes anything, whatever its name', async () => {
  const Gift = component('Gift', { box: null, meets: null });
  const props = { box: 'red', meets: 'a,b' };
  const { world } = await openVillage({ zones: chestWith(props), prefabs: { Chest: [Gift] } });
  expect(world.entity('chest').get(Gift)).toEqual(props);
});

test('a field that with() or add() gives as undefined keeps its value', async () => {
  const components = (props) => [Health.with({ hp: props.life, max: props.most })];
  const prefabs = { Orc: [Health.with({ max: 30 })], Chest: { extends: 'Orc', components } };
  const { world } = await openVillage({ zones: chestWith({}), prefabs });
  const chest = world.entity('chest');
  expect(chest.get(Health)).toEqual({ hp: 10, max: 30 });
  expect(chest.add(Poison, { turns: undefined })).toEqual({ turns: 3 });
  expect(chest.add(Health, { hp: 0, max: undefined })).toEqual({ hp: 0, max: 30 });
});

test.each([[[]], [new Map()], [new Set()], [() => ({})], [100], [null]])(
  'a component refuses defaults that are not fields (%#)',
  (defaults) => {
    expect(() => component('Path', defaults)).toThrow('the defaults of Path must be an object');
  },
);

test.each([
  [[Health, undefined], 'prefab "Orc" takes a list of components, and item 2 is not one'],
  [[[Health], Lid], 'prefab "Orc" takes a list of components, and item 1 is not one'],
  [{ components: Health }, 'prefab "Orc" takes a list of components'],
])('a prefab that is no list of components is named at opening (%#)', async (Orc, reason) => {
  await expect(openVillage({ prefabs: { Orc } })).rejects.toThrow(reason);
});

test.each([() => Health, () => undefined, () => [Health, false]])(
  'so is one whose function gives none, when that runs (%#)',
  async (Slime) => {
    const { world } = await openVillage({ prefabs: { Slime } });
    expect(() => world.spawn('Slime', { x: 5, y: 5 })).toThrow('prefab "Slime" takes a list');
  },
);

test('a migration can fill a field that the game had cleared', async () => {
  const Before = component('Chase', { target: 'hero' });
  const migrate = ({ target = null }) => ({ target });
  const After = component('Chase', { target: 'hero' }, { version: 2, migrate });
  const { world, reopen } = await openVillage({ prefabs: { Orc: [Before] } });
  world.entity('0,0#2').get(Before).target = undefined;
  const later = await reopen({ prefabs: { Orc: [After] } });
  expect(later.world.entity('0,0#2').get(After)).toEqual({ target: null });
});

test('a zone that fails in a prefab’s function names the prefab and the entity', async () => {
  const { world } = await openVillage({ prefabs: { Orc: (props) => props.loot.split(',') } });
  const { error } = world.zones.get('0,0');
  expect(error).toMatchObject({ code: 'unexpected', place: 'entity "0,0#2"' });
  expect(error.reason).toMatch(/^the prefab for "Orc" threw: .*split/);
  expect(error.cause).toBeInstanceOf(TypeError);
});

describe('a value that contains itself', () => {
  const Bag = component('Bag', { items: [] });
  const items = [{}];
  items[0].bag = new Map([['items', items]]);
  const refusal = (owner) => ({
    code: 'usage',
    reason: `${owner} has a value that contains itself; use an id in place of the reference`,
  });

  test('is refused by add(), which then changes nothing', async () => {
    const { world } = await openVillage({ components: [Bag] });
    const chest = world.entity('0,0#1');
    expect(() => chest.add(Bag, { items })).toThrow(expect.objectContaining(refusal('Bag')));
    expect(chest.has(Bag)).toBe(false);
  });

  test('is refused in a prefab', async () => {
    const { world } = await openVillage({ prefabs: { Pedlar: [Bag.with({ items })] } });
    expect(() => world.spawn('Pedlar', { x: 5, y: 5 })).toThrow(
      expect.objectContaining(refusal('Bag')),
    );
  });

  test('is not one that is only there twice', async () => {
    const { world } = await openVillage({ components: [Bag] });
    const coin = { worth: 1 };
    expect(world.entity('0,0#1').add(Bag, { items: [coin, coin] }).items).toEqual([coin, coin]);
  });
});
