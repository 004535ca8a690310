import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { translateArea } from '../../../src/base/area.ts';
import { cornersOf } from '../../../src/base/geometry.ts';
import { finish } from '../../../src/base/job.ts';
import { convexPieces } from '../../../src/content/convex.ts';
import { followSolids, solidShapesOf } from '../../../src/node.ts';
import { planck } from '../../../src/physics/planck/index.ts';
import { ldtk } from '../../../src/sources/ldtk/node.ts';
import { tiled } from '../../../src/sources/tiled/node.ts';
import { render } from '../../../src/tools/render/render.ts';
import { openTestWorld } from '../../support/fake-source.js';
import { folderWith } from '../../support/folder.js';
import { layer, level, project } from '../../support/ldtk.js';
import { map, objectLayer, tileLayer } from '../../support/painted-world.js';
import { drawnMap, fixturesIn, polygon, solid, worldFile } from '../../support/physics.js';
import { pixelAt, png } from '../../support/png.js';

const [H, V, D, TURN] = [2 ** 31, 2 ** 30, 2 ** 29, 2 ** 28];
const EIGHT = [0, H, V, H + V, D, D + H, D + V, D + H + V];

/** An L with unequal arms, in a tile that is not square, so that no two orientations look alike. */
const L_SHAPE = { x: 2, y: 1, ...polygon([0, 0], [4, 0], [4, 15], [11, 15], [11, 21], [0, 21]) };
const isInL = (x, y) => x >= 2 && y >= 1 && y < 22 && x < (y < 16 ? 6 : 13);
const L_PICTURE = png(16, 24, (x, y) => [0, 0, 0, isInL(x, y) ? 255 : 0]);
const L_TILE = { id: 0, objectgroup: { objects: [L_SHAPE] } };
const IMAGE = { image: 'l.png', imagewidth: 16, imageheight: 24 };
const SHEET = { ...IMAGE, tilewidth: 16, tileheight: 24, tiles: [L_TILE] };
const COLLECTION = { tilewidth: 40, tileheight: 40, tiles: [{ ...L_TILE, ...IMAGE }] };

async function open(source, plugins) {
  const { world } = await openTestWorld({ source, plugins });
  const [zone] = world.zones.values();
  zone.pin('attached');
  await world.settled();
  return zone;
}

function mapFile(layers, tileset = SHEET, fields = {}) {
  const tilesets = [{ firstgid: 1, name: 'l', ...tileset }];
  const files = { 'a.tmj': map(12, layers, { tilesets, ...fields }), 'l.png': L_PICTURE };
  return join(folderWith(files), 'a.tmj');
}

function shapesOf(zone) {
  const shapes = new Set();
  const add = (shape) => shapes.add(shape) && (() => shapes.delete(shape));
  return { shapes, solids: finish(followSolids(zone, add)) };
}

function holds(shape, { x, y }) {
  const corners = shape.points ?? cornersOf(shape);
  return corners.every((to, index) => {
    const from = corners.at(index - 1);
    return (to.x - from.x) * (y - from.y) >= (to.y - from.y) * (x - from.x);
  });
}

/** Compares planck's own fixtures with the rendered picture. A slanted edge may cut a pixel either way. */
async function expectCollidersOnPicture(file, { pixels, isSlanted = false }) {
  const physics = planck();
  const zone = await open(tiled(file), [physics]);
  const fixtures = fixturesIn(physics.worldOf(zone.space));
  const isHit = (x, y) => fixtures.some((fixture) => fixture.testPoint({ x: x / 32, y: y / 32 }));
  const nudges = isSlanted ? [-0.05, 0, 0.05] : [0];
  const picture = await render(file);
  const wrong = [];
  let drawn = 0;
  for (let at = 0; at < picture.width * picture.height; at++) {
    const [column, row] = [at % picture.width, Math.floor(at / picture.width)];
    const isDrawn = pixelAt(picture, column, row)[3] > 0;
    const [x, y] = [picture.frame.x + column + 0.5, picture.frame.y + row + 0.5];
    if (isDrawn) drawn++;
    if (!nudges.some((dx) => nudges.some((dy) => isHit(x + dx, y + dy) === isDrawn)))
      wrong.push([x, y]);
  }
  expect(wrong.slice(0, 5)).toEqual([]);
  expect(drawn / pixels).toBeCloseTo(1, 1);
}

describe('the collider of an L-shaped tile matches its picture', () => {
  const L_PIXELS = 4 * 15 + 11 * 6;
  const spread = (flips, fields) =>
    tileLayer(
      12,
      (column, row) => {
        const flip = flips[(column - 1) / 3 + ((row - 3) / 6) * 4];
        return column % 3 === 1 && row % 6 === 3 && flip !== undefined ? flip + 1 : 0;
      },
      fields,
    );
  const hexagons = { orientation: 'hexagonal', staggerindex: 'odd', hexsidelength: 8 };

  test.each([
    ['on an orthogonal grid', SHEET, {}],
    ['with a tile offset', { ...SHEET, tileoffset: { x: 3, y: -5 } }, {}],
    ['from a collection of images', COLLECTION, {}],
    ['on an isometric grid', SHEET, { orientation: 'isometric', tilewidth: 32 }],
    [
      'on a staggered grid',
      SHEET,
      { ...hexagons, orientation: 'staggered', staggeraxis: 'y', tilewidth: 32 },
    ],
    ['on an oblique grid', SHEET, { orientation: 'oblique', skewx: 4 }],
  ])('in all eight orientations %s', async (_, tileset, fields) => {
    const file = mapFile([spread(EIGHT, { offsetx: 2, offsety: 1 })], tileset, fields);
    await expectCollidersOnPicture(file, { pixels: 8 * L_PIXELS });
  });

  test('drawn at the size of the grid', async () => {
    const fields = { tilewidth: 32, tileheight: 24 };
    const file = mapFile([spread(EIGHT)], { ...SHEET, tilerendersize: 'grid' }, fields);
    await expectCollidersOnPicture(file, { pixels: 16 * L_PIXELS });
  });

  test.each(['x', 'y'])(
    'flipped and turned on hexagons staggered along %s',
    async (staggeraxis) => {
      const flips = [0, H, V, D, TURN, D + TURN, D + H, TURN + V];
      const file = mapFile([spread(flips)], SHEET, { ...hexagons, staggeraxis });
      await expectCollidersOnPicture(file, { pixels: 8 * L_PIXELS, isSlanted: true });
    },
  );

  test.each([
    ['orthogonal', SHEET],
    ['orthogonal', { ...COLLECTION, objectalignment: 'center', tileoffset: { x: 3, y: -2 } }],
    ['isometric', SHEET],
  ])('as an object that is flipped, turned and scaled (%s, %#)', async (orientation, tileset) => {
    const objects = [0, H, V, H + V].map((flip, index) => ({
      id: index + 1,
      gid: flip + 1,
      ...{ x: 90 + 110 * (index % 2), y: 90 + 110 * (index >> 1) },
      ...{ width: 32, height: 36, rotation: [0, 90, 37, 200][index] },
    }));
    const grid = { orientation, tilewidth: orientation === 'isometric' ? 48 : 24, tileheight: 24 };
    const file = mapFile([objectLayer(objects)], tileset, grid);
    await expectCollidersOnPicture(file, { pixels: 4 * 3 * L_PIXELS, isSlanted: true });
  });
});

test.each([
  { orientation: 'orthogonal' },
  { orientation: 'isometric', tilewidth: 32 },
  { orientation: 'oblique', skewx: 5, skewy: -3 },
  { orientation: 'staggered', staggeraxis: 'x', staggerindex: 'even' },
  { orientation: 'hexagonal', staggeraxis: 'x', staggerindex: 'odd', hexsidelength: 6 },
  { orientation: 'hexagonal', staggeraxis: 'y', staggerindex: 'even', hexsidelength: 8 },
])('shapes cover, once, just the cells that isSolidAt names: %j', async (fields) => {
  const cells = fc.sample(fc.constantFrom('#', '#', '.'), { seed: 1, numRuns: 36 * 36 }).join('');
  const zone = await open(
    tiled(worldFile([drawnMap(cells.match(/.{36}/g), [], fields)], { origin: 77 })),
  );
  const shapes = [...shapesOf(zone).shapes];
  const { x, y, width, height } = zone.bounds;
  for (let at = 1; at < 1000; at++) {
    const point = { x: x + ((at * Math.SQRT2) % 1) * width, y: y + ((at * Math.PI) % 1) * height };
    const count = shapes.filter((shape) => holds(shape, point)).length;
    expect(count).toBe(zone.isSolidAt(point.x, point.y) ? 1 : 0);
  }
});

test('a block of tiles is one shape for each chunk, and an edit leaves the rest alone', async () => {
  const zone = await open(tiled(worldFile([drawnMap(Array(3).fill('#'.repeat(40)))])));
  const { shapes, solids } = shapesOf(zone);
  const [first, second] = shapes;
  expect([...shapes]).toEqual([
    { x: 0, y: 0, width: 512, height: 48 },
    { x: 512, y: 0, width: 128, height: 48 },
  ]);
  for (const y of [0, 16, 32]) zone.setTile(630, y, 'Ground', null);
  solids.update();
  expect([...shapes]).toEqual([first, { ...second, width: 112 }]);
  expect(shapes.has(first)).toBe(true);
});

test('any star-shaped polygon becomes convex pieces of 8 corners or fewer that fill it', () => {
  const areaOf = (points) =>
    points.reduce(
      (sum, b, at) => sum + (points.at(at - 1).x * b.y - points.at(at - 1).y * b.x) / 2,
      0,
    );
  const radii = fc.array(fc.integer({ min: 1, max: 60 }), { minLength: 3, maxLength: 40 });
  const cut = (lengths, isReversed) => {
    const angleOf = (at) => (2 * Math.PI * at) / lengths.length;
    const star = lengths.map((r, at) => ({
      x: r * Math.cos(angleOf(at)),
      y: r * Math.sin(angleOf(at)),
    }));
    const pieces = convexPieces(isReversed ? star.toReversed() : star);
    const corners = pieces.map((piece) => piece.points ?? cornersOf(piece));
    expect(corners.reduce((sum, points) => sum + areaOf(points), 0)).toBeCloseTo(areaOf(star), 2);
    for (const points of corners) {
      const turns = points.map((c, at) => areaOf([points.at(at - 2), points.at(at - 1), c]));
      expect(Math.min(...turns)).toBeGreaterThan(0);
      expect(points.length).toBeLessThanOrEqual(8);
    }
  };
  fc.assert(fc.property(radii, fc.boolean(), cut), { seed: 2 });
});

test('an outline that crosses itself is cut where it does', () => {
  const { polygon: hourglass } = polygon([0, 0], [8, 0], [0, 8], [8, 8]);
  expect(convexPieces(hourglass).map(({ points }) => points)).toEqual([
    polygon([8, 0], [4, 4], [0, 0]).polygon,
    polygon([8, 8], [0, 8], [4, 4]).polygon,
  ]);
});

test('an ellipse is a few pieces, and a speck is no collider', async () => {
  const ellipse = { id: 1, x: 0, y: 0, width: 64, height: 32, ellipse: true };
  const speck = { id: 2, x: 100, y: 100, width: 0.01, height: 0.01 };
  const physics = planck();
  const file = mapFile([objectLayer([ellipse, speck], { properties: solid() })]);
  const fixtures = fixturesIn(physics.worldOf((await open(tiled(file), [physics])).space));
  const isHit = ([x, y]) => fixtures.some((fixture) => fixture.testPoint({ x: x / 32, y: y / 32 }));
  expect(
    [
      [1, 15],
      [32, 31],
      [4, 4],
      [1, -1],
    ].map(isHit),
  ).toEqual([true, true, false, false]);
  expect(fixtures.length).toBeLessThan(9);
});

describe('what is solid', () => {
  const marks = [
    { x: 1, y: 1, point: true },
    { ...L_SHAPE, properties: solid(false) },
  ];
  const tiles = [
    L_TILE,
    { ...L_TILE, id: 1, properties: solid(false) },
    { id: 2, objectgroup: { objects: marks } },
    { id: 3, properties: solid() },
  ];

  test.each([
    ['plain', {}, [true, false, false, true]],
    ['hidden', { visible: false }, [true, false, false, true]],
    ['solid', { properties: solid() }, [true, false, true, true]],
    ['solid: false', { properties: solid(false) }, [false, false, false, false]],
    ['parallax', { parallaxx: 0.5 }, [false, false, false, false]],
  ])('of tiles in a layer that is %s', async (_, fields, expected) => {
    const row = tileLayer(12, (column, at) => (at === 1 && column < 4 ? column + 1 : 0), fields);
    const zone = await open(tiled(mapFile([row], { ...SHEET, tiles })));
    const points = [0, 1, 2, 3].map((column) => ({ x: column * 16 + 4, y: 28 }));
    const shapes = [...shapesOf(zone).shapes];
    expect(points.map(({ x, y }) => zone.isSolidAt(x, y))).toEqual(expected);
    expect(points.map((point) => shapes.some((shape) => holds(shape, point)))).toEqual(expected);
  });

  test('of objects', async () => {
    const box = { x: 10, y: 20, width: 8, height: 6 };
    const things = [box, { ...box, properties: solid() }, { ...box, gid: 2 }, { ...box, gid: 4 }];
    const walls = [
      box,
      { ...box, properties: solid(false) },
      { ...box, height: 0 },
      { ...box, point: true },
    ];
    const numbered = (objects, first) =>
      objects.map((object, at) => ({ ...object, id: first + at }));
    const layers = [
      objectLayer(numbered(things, 1)),
      objectLayer(numbered(walls, 5), { properties: solid() }),
    ];
    const zone = await open(tiled(mapFile(layers, { ...SHEET, tiles })));
    const placed = (entity) => solidShapesOf(entity).map((shape) => translateArea(shape, entity));
    const line = { ...box, y: 19.5, height: 1 };
    expect([...zone.entities].map(placed)).toEqual([
      [],
      [box],
      [],
      [{ ...box, y: 14 }],
      [box],
      [],
      [line],
      [],
    ]);
  });

  test.each([
    ['Collisions', [true, true, false, true, false]],
    ['Terrain', [true, true, false, false, false]],
    ['Cave_background', [false, false, false, false, false]],
    ['BgWalls', [false, false, false, false, false]],
    ['BGWalls', [false, false, false, false, false]],
    ['WallsBg2', [false, false, false, false, false]],
    ['Subgrid', [true, true, false, false, false]],
    ['SUBGRID', [true, true, false, false, false]],
  ])('of the values of an IntGrid called %s', async (name, expected) => {
    const names = ['Wall', 'dirt', 'ladder', null, 'bg_walls'];
    const intGridValues = names.map((identifier, at) => ({
      value: at + 1,
      identifier,
      color: '#000000',
      groupUid: at === 1 ? 9 : 0,
    }));
    const layerDef = { intGridValues, intGridValuesGroups: [{ uid: 9, identifier: 'walls' }] };
    const grid = layer('IntGrid', {
      __identifier: name,
      __cWid: 5,
      __cHei: 1,
      intGridCsv: [1, 2, 3, 4, 5],
    });
    const levels = [level('A', { pxWid: 80, pxHei: 16, layerInstances: [grid] })];
    const zone = await open(
      ldtk(join(folderWith({ 'a.ldtk': project({ layerDef, levels }) }), 'a.ldtk')),
    );
    const { shapes, solids } = shapesOf(zone);
    const hits = () =>
      names.map((_, at) => [...shapes].some((shape) => holds(shape, { x: at * 16 + 8, y: 8 })));
    expect(names.map((_, at) => zone.isSolidAt(at * 16 + 8, 8))).toEqual(expected);
    expect(hits()).toEqual(expected);
    zone.setValue(8, 8, name, 0);
    solids.update();
    expect(hits()).toEqual(expected.with(0, false));
  });
});
