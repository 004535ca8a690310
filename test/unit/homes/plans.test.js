import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { finish } from '../../../src/base/job.ts';
import { unpackZone } from '../../../src/content/packed-zone.ts';
import { isSolidAt } from '../../../src/content/solid.ts';
import { decoderReader } from '../../../src/platform/decoder-reader.ts';
import { missingFile } from '../../../src/platform/missing-file.ts';
import { plansDecoder } from '../../../src/sources/plans/decoder.ts';
import { PlanSchema, TemplateSchema } from '../../../src/sources/plans/schema.ts';
import { bake } from '../../../src/tools/bake/bake.ts';
import { check } from '../../../src/tools/check/check.ts';
import { render } from '../../../src/tools/render/render.ts';
import { folderWith, writeFiles } from '../../support/folder.js';
import { expectPublished } from '../../support/json-schema.js';
import { expectReadOrRefused, mutatedJson } from '../../support/mutations.js';
import { HOUSE_FILES, kitchen, openGame, plan } from '../../support/plans.js';
import { serve } from '../../support/server.js';

const EXAMPLE = 'examples/home/public/_floor_plans';
const [ROOM] = plan().rooms;

/** Decodes a plan among templates, all held in memory. */
async function decode(json, templates = { 'k.json': kitchen() }, seed = 0) {
  const url = 'file:///plans/plan.json';
  const files = {
    list: async () => Object.keys(templates),
    async read(file) {
      const content = file === url ? json : templates[file.split('/').at(-1)];
      return Buffer.from(typeof content === 'string' ? content : JSON.stringify(content));
    },
  };
  const { signal } = new AbortController();
  const reader = decoderReader(plansDecoder, { url, files });
  return finish(unpackZone(await reader.zone({ id: 'p', file: url, seed }, signal), url));
}

const solidsIn = (content, row) =>
  Array.from({ length: 7 }, (_, column) =>
    isSolidAt(content, { x: column * 16 + 8, y: row * 16 + 8 }) ? '#' : '.',
  ).join('');

test('a template fills its room, under the doorways of the plan', async () => {
  const text = `\ufeff// A house\r\n${JSON.stringify(plan()).replace(/}$/, ', /* done */ }')}`;
  const content = await decode(text, { 'k.json': kitchen('#P.x..#') });
  expect([1, 3].map((row) => solidsIn(content, row))).toEqual(['#..#..#', '###.###']);
  expect(content.objects.map(({ id }) => id).sort()).toEqual(
    ['@PlayerSpawn', 'chest', 'door', 'down', 'kitchen/', 'kitchen/Pot@1,1', 'up'].map(
      (id) => `p#${id}`,
    ),
  );
});

test('a room may be inline, and then needs no template', async () => {
  const grid = ['#######', '#.#.#.#', '#.....#', '#######'];
  const content = await decode(plan(undefined, { rooms: [{ ...ROOM, grid }] }), {});
  expect([1, 3].map((row) => solidsIn(content, row))).toEqual(['#.#.#.#', '###.###']);
});

test('no seed picks a template of another type or size, or one that blocks the way', async () => {
  const templates = {
    'blocks.json': kitchen('#.....#', '#..x..#'),
    'splits.json': kitchen('#.x...#', '#.x...#'),
    'bath.json': { ...kitchen(), type: 'bath' },
    'small.json': { ...kitchen(), grid: ['###', '#.#', '###'] },
    'k.json': kitchen(),
  };
  for (let seed = 0; seed < 20; seed++) {
    expect((await decode(plan(), templates, seed)).props.templates).toEqual({ kitchen: 'k.json' });
  }
});

test('templates that each fit alone are not mixed so as to cut the stairs off', async () => {
  const grid = [
    '#########',
    '#...U...#',
    '#.#####.#',
    '#   #   #',
    '#   #   #',
    '#+#####+#',
    '#...V...#',
  ];
  const rooms = [0, 4].map((x) => ({ type: 'hall', id: `at ${x}`, x, y: 2, width: 5, height: 4 }));
  const hall = (top) => ({ type: 'hall', grid: [top, '#...#', '#...#', '#####'] });
  const templates = { 'open.json': hall('#.#.#'), 'shut.json': hall('#####') };
  const json = plan(undefined, {
    grid: [...grid.with(1, '#.......#').with(0, '####U####'), '#.......#'],
    rooms,
  });
  const mixes = new Set();
  for (let seed = 0; seed < 30; seed++) {
    const { props } = await decode(json, templates, seed);
    mixes.add(Object.values(props.templates).sort().join());
  }
  expect([...mixes].sort()).toEqual(['open.json,open.json', 'open.json,shut.json']);
});

const withRow = (row, text) => ({ grid: plan().grid.with(row, text) });
const inWall = { entities: { ...plan().entities, E: { type: 'Entry', name: 'mat', on: '#' } } };

test.each([
  [withRow(3, '#######'), /no template fits: k.json cuts off the room "kitchen"/],
  [{ grid: ['E#U..V'], rooms: [] }, /row 0, column 0: the Entry "mat" cannot be reached/],
  [withRow(5, '###...#'), /row 6, column 1: the Exit "up" cannot be reached/],
  [
    { ...withRow(7, '##E####'), ...inWall },
    /the Entry "mat" cannot be reached; it is inside a wall/,
  ],
  [withRow(5, '#..C..#'), /row 5, column 3: a second entity is named "chest"/],
  [withRow(5, '#..?..#'), /row 5, column 3: "\?" is not in the legend/],
  [{ tiles: { '#': { solid: true }, '+': {}, '.': {}, C: {} } }, /both a tile and an entity/],
  [{ rooms: [ROOM, ROOM] }, /two rooms have this id/],
  [{ rooms: [ROOM, { ...ROOM, id: 'b', y: 2 }] }, /overlaps "kitchen"/],
  [{ rooms: [{ ...ROOM, x: 1 }] }, /reaches outside the grid of 7x8/],
  [{ rooms: [{ ...ROOM, grid: ['###'] }] }, /its grid must be 7x4/],
  [{ rooms: [{ ...ROOM, type: 'bath' }] }, /has no valid "bath" of 7x4/],
  [{ grid: ['.'.repeat(129)] }, /over the limit of 128/],
  [{ grid: ['#'], rooms: [] }, /no free cell/],
])('a fault is named with its place: %#', async (change, message) => {
  await expect(decode(plan(undefined, change))).rejects.toThrow(message);
});

test('a damaged plan or template is read or refused', async () => {
  const damaged = fc.oneof(
    mutatedJson(plan()).map((json) => [json]),
    mutatedJson(kitchen()).map((json) => [plan(), { 'k.json': json }]),
  );
  await expectReadOrRefused(damaged, (args) => decode(...args), 500);
});

test('the published schemas are the ones that validate', async () => {
  await expectPublished(PlanSchema, 'floor-plan.schema.json');
  await expectPublished(TemplateSchema, 'room-template.schema.json');
});

test('check and render take a folder or one plan', async () => {
  const report = await check(EXAMPLE);
  expect(report.problems).toEqual([]);
  expect(report.zones.map(({ id }) => id)).toEqual(['cottage', 'landing', 'loft']);
  const loft = await render(`${EXAMPLE}/loft.jsonc`);
  expect([loft.width, loft.height]).toEqual([13 * 16, 9 * 16]);
  expect((await render(EXAMPLE, { zone: 'loft' })).frame).toEqual(loft.frame);

  const folder = folderWith({
    'a.json': plan('#U....#'),
    'b.json': plan(undefined, { rooms: [ROOM, ROOM] }),
    'templates/k.json': kitchen(),
    'templates/odd.json': '{',
  });
  const { problems } = await check(folder);
  expect(problems.map(({ code, file }) => [code, file.slice(folder.length)])).toEqual([
    ['bad-file', '/templates/odd.json'],
    ['duplicate-id', '/b.json'],
    ['unpaired-door', '/a.json'],
  ]);
});

test('over HTTP a folder needs the list that bake writes, in place or with copies', async () => {
  const folder = folderWith(HOUSE_FILES);
  const origin = await serve(({ url }, response) => {
    const isThere = readdirSync(folder, { recursive: true }).includes(url.slice(1));
    response.writeHead(isThere ? 200 : 404).end(isThere ? readFileSync(join(folder, url)) : '');
  });
  const createFrom = async (name) => {
    const { world, houses } = await openGame(folder, { plans: `${origin}/${name}` });
    await houses.create('house', { floors: 2 });
    return world.snapshot().world.plugins;
  };
  await expect(createFrom('plans')).rejects.toThrow(
    /plans\/_list.json: the file is missing \(HTTP 404\).* write this list with `zonekit bake/,
  );
  await bake(join(folder, 'plans'), join(folder, 'plans'));
  await bake(join(folder, 'plans'), join(folder, 'out'));
  expect(await createFrom('out')).toEqual(await createFrom('plans'));
});

test('bake copies the tileset, removes only its own old files, and overwrites no others', async () => {
  const out = folderWith({ 'notes.txt': 'mine' });
  await bake(EXAMPLE, out);
  expect((await render(out)).data).toEqual((await render(EXAMPLE)).data);

  const folder = folderWith({ ...HOUSE_FILES, 'plans/cut.json': '{' });
  const { warnings } = await bake(join(folder, 'plans'), out);
  expect(warnings).toEqual([expect.stringContaining('cut.json')]);
  const plans = ['a.json', 'b.json', 'c.json', 'ground.json'];
  expect(readdirSync(out).sort()).toEqual(['_list.json', ...plans, 'notes.txt', 'templates']);

  writeFiles(folder, { 'theirs/a.json': 'mine' });
  await expect(bake(out, join(folder, 'theirs'))).rejects.toThrow('not from an earlier bake');
});

test('the list of the example is up to date', () => {
  const { plans, templates } = JSON.parse(readFileSync(`${EXAMPLE}/_list.json`));
  expect(['_list.json', ...plans, 'templates']).toEqual(readdirSync(EXAMPLE).sort());
  expect(templates).toEqual(readdirSync(`${EXAMPLE}/templates`).sort());
});

test('a floor keeps a template that is listed and does not come, and fails until it does', async () => {
  let isServed = false;
  const files = {
    list: async (folder) => (folder.endsWith('templates/') ? ['j.json', 'k.json'] : ['a.json']),
    async read(file) {
      if (file.endsWith('k.json') && !isServed) throw missingFile(file);
      return Buffer.from(JSON.stringify(file.endsWith('a.json') ? plan() : kitchen()));
    },
  };
  const { index, zone } = plansDecoder({ url: 'file:///plans/', files });
  const [entry] = await index();
  const [room] = Object.keys((await zone(entry)).props.templates);
  const floor = { ...entry, templates: { [room]: 'k.json' } };
  await expect(zone(floor)).rejects.toThrow(/k.json: the file is missing/);
  isServed = true;
  expect((await zone(floor)).props.templates).toEqual(floor.templates);
});

test('asking for the index again draws only the plans that were invalid', async () => {
  const texts = {
    'a.json': JSON.stringify(plan()),
    'b.json': '{',
    'k.json': JSON.stringify(kitchen()),
  };
  const files = {
    list: async (folder) => (folder.endsWith('templates/') ? ['k.json'] : ['a.json', 'b.json']),
    read: async (file) => Buffer.from(texts[file.split('/').at(-1)]),
  };
  const drawn = [];
  const notes = { reference: ({ holder }) => drawn.push(holder.split('/').at(-1)), problem() {} };
  const { index } = plansDecoder({ url: 'file:///plans/', files, notes });
  await index();
  texts['b.json'] = texts['a.json'];

  expect((await index()).map(({ fault }) => fault)).toEqual([undefined, undefined]);
  expect(drawn).toEqual(['a.json', 'b.json']);
});

test('a page in place of the list is named as the cause', async () => {
  const origin = await serve((_, response) => response.end('<!doctype html><title>Game</title>'));
  const { houses } = await openGame(folderWith(HOUSE_FILES), { plans: `${origin}/plnas` });
  await expect(houses.create('house', { floors: 2 })).rejects.toThrow(
    /plnas\/_list.json: .*answered with an HTML page.* If the folder’s URL is right/,
  );
});
