// What only the 3D view has. The contract that it shares with the others is in views.test.js.
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { ATTEMPTS } from '../../src/base/retry.ts';
import { bake } from '../../src/tools/bake/bake.ts';
import { decodeDataUrl, useBrowser } from '../support/browser.js';
import { folderWith, writeFiles } from '../support/folder.js';
import { cube, glb, glbOf, modelOf, rigged, rooms3d, unlit } from '../support/gltf.js';
import { pixelAt, png } from '../support/png.js';

const { open } = useBrowser();

const [RED, GREEN, BLUE, NOTHING] = [
  [255, 0, 0, 255],
  [0, 255, 0, 255],
  [0, 0, 255, 255],
  [0, 0, 0, 0],
];
const plain = (color) => png(4, 4, () => color);
/** Unlit unless a test is about light, since a software GPU takes a second over each lit shader. */
const wall = (fields) => ({
  box: [
    [0, 0, 9],
    [10, 4, 10],
  ],
  material: unlit(),
  ...fields,
});

/** A row of rooms along x, in a game whose canvas is 8 pixels to a metre. */
async function gameOf(
  folder,
  { url = 'world.json', setUp = () => ({}), intercept, ...options } = {},
) {
  const { page, requests } = await open(folder, { engine: 'three', intercept });
  await page.evaluate(`window.setUp = ${setUp}`);
  await page.evaluate(
    async ([url, options]) => {
      window.calls = {};
      for (const name of ['compileShader', 'linkProgram', 'bufferData', 'texSubImage2D']) {
        const real = WebGL2RenderingContext.prototype[name];
        WebGL2RenderingContext.prototype[name] = function (...args) {
          calls[name] = (calls[name] ?? 0) + 1;
          return real.apply(this, args);
        };
      }
      const app = await createApp({ width: 160, height: 32 });
      const policy = zonekit.seamless({ detachDelayMs: 0 });
      window.game = await startGame(url, { app, policy, view: setUp(app), ...options });
      const observer = game.world.observe({ x: 5, y: 1, z: 1, width: 0, height: 0, depth: 0 });
      window.goTo = async (x) => {
        observer.moveTo(x, 1);
        game.world.update(1000);
        await game.world.settled();
      };
      await goTo(5);
    },
    [url, options],
  );
  /** The colours at some x, all within 20 m of the first. */
  async function colorsAt(...xs) {
    const left = xs[0] - 1;
    const picture = decodeDataUrl(await page.evaluate((left) => game.peek(left, 0, 8), left));
    return xs.map((x) => pixelAt(picture, (x - left) * 8, 16));
  }
  return { page, requests, colorsAt, goTo: (x) => page.evaluate((x) => goTo(x), x) };
}

const row = (count, roomOf, more) =>
  folderWith({ ...rooms3d([count, 1, 1], (id) => roomOf(Number.parseInt(id, 10))), ...more });

test('a zone’s first frame compiles and uploads nothing, though it brings lights', async () => {
  const lamp = (type, x) => ({
    light: { type, intensity: 40, color: [0, 1, 0] },
    translation: [x, 2, 6],
    rotation: [0, 1, 0, 0],
  });
  const block = (x, fields) => ({ box: cube(0.5), translation: [x, 0.5, 3], ...fields });
  const nodes = [
    lamp('point', 5),
    lamp('spot', 2),
    block(1, { material: { alphaMode: 'BLEND', doubleSided: true }, image: plain([9, 9, 9, 99]) }),
    block(2, { material: { alphaMode: 'MASK' }, image: plain([7, 7, 7]) }),
    block(3, {
      copiesAt: [
        [0, 0, 0],
        [1, 0, 0],
      ],
    }),
    block(8, { name: 'Crate', extras: { class: 'Crate' }, material: unlit(1, 0, 0) }),
  ];
  const folder = row(3, (column) => ({
    floor: wall({ material: {} }),
    nodes: column === 2 ? nodes : [],
  }));
  const { page, goTo, colorsAt } = await gameOf(folder, {
    setUp: ({ renderer, scene }) => {
      const sun = Object.assign(new THREE.DirectionalLight(0xff0000, 1), { castShadow: true });
      sun.position.set(0, 0, -10);
      sun.shadow.mapSize.set(16, 16);
      sun.shadow.camera.left = -40;
      sun.shadow.camera.right = 40;
      scene.add(sun).fog = new THREE.Fog(0, 500, 900);
      renderer.shadowMap.enabled = true;
      renderer.toneMapping = THREE.NeutralToneMapping;
      return {
        lights: { point: 1, spot: 1, directional: 0 },
        onMesh: (mesh) => Object.assign(mesh, { castShadow: true, receiveShadow: true }),
      };
    },
  });
  await goTo(15);
  expect((await colorsAt(15))[0][1]).toBeLessThan(30);
  const before = await page.evaluate(() => calls);
  expect(before.linkProgram).toBeGreaterThan(5);

  await page.evaluate(() => game.world.zones.get('1,0,0').pin('attached') && goTo(25));
  const [, lit] = await colorsAt(15, 25);
  expect(await page.evaluate(() => calls)).toEqual(before);
  expect(lit[1]).toBeGreaterThan(200);
});

test.each([
  ['through glass', { extensions: { KHR_materials_transmission: { transmissionFactor: 1 } } }],
  ['in a render target too', undefined],
])('a zone’s first frame compiles nothing %s', async (_, glass) => {
  const block = (material) => ({ box: cube(1), translation: [5, 2, 3], material });
  // Enough that the wall and the glass are not made ready in one slice.
  const nodes = [...Array(4).fill(unlit()), glass ?? unlit()].map(block);
  const folder = row(3, (column) =>
    column === 2 ? { floor: wall({ image: plain(RED) }), nodes } : { floor: wall() },
  );
  const { page, goTo } = await gameOf(folder, {
    setUp: () => ({ lights: { point: 0, spot: 0, directional: 0 } }),
  });
  const shadersForFrameAt = (left) =>
    page.evaluate(
      ([left, hasMinimap]) => {
        const before = calls.linkProgram;
        game.peek(left, 0, 16);
        game.app.renderer.setRenderTarget(hasMinimap ? new THREE.WebGLRenderTarget() : null);
        engine.draw(game.app);
        game.app.renderer.setRenderTarget(null);
        return calls.linkProgram - before;
      },
      [left, !glass],
    );
  await shadersForFrameAt(0);
  await goTo(25);
  expect(await shadersForFrameAt(20)).toBe(0);
});

test('a zone that brings no shader does not blur the game’s shadow maps as it loads', async () => {
  const folder = row(3, () => ({ floor: wall() }));
  const { page, goTo } = await gameOf(folder, {
    setUp: ({ renderer, scene }) => {
      window.sun = Object.assign(new THREE.DirectionalLight(), { castShadow: true });
      sun.shadow.mapSize.set(16, 16);
      scene.add(sun);
      Object.assign(renderer.shadowMap, { enabled: true, type: THREE.VSMShadowMap });
      return {};
    },
  });
  await page.evaluate(() => {
    window.passes = 0;
    sun.shadow.updateMatrices = () => passes++;
  });
  await goTo(25);
  expect(await page.evaluate(() => passes)).toBe(0);
  expect(await page.evaluate(() => game.picture() && passes)).toBe(1);
});

test('the first mesh to cast a VSM shadow compiles nothing in its first frame', async () => {
  const caster = { name: 'Caster', box: cube(1), translation: [5, 2, 3], material: unlit() };
  const nodes = [{ ...caster, name: 'Plain' }];
  const folder = row(3, (column) => ({ floor: wall(), nodes: column === 2 ? [caster] : nodes }));
  const { page, goTo, colorsAt } = await gameOf(folder, {
    setUp: ({ renderer, scene }) => {
      const sun = Object.assign(new THREE.DirectionalLight(), { castShadow: true });
      sun.position.set(0, 0, -10);
      sun.shadow.mapSize.set(16, 16);
      sun.shadow.camera.left = -40;
      sun.shadow.camera.right = 40;
      scene.add(sun);
      Object.assign(renderer.shadowMap, { enabled: true, type: THREE.VSMShadowMap });
      return { onMesh: (mesh) => Object.assign(mesh, { castShadow: mesh.name === 'Caster' }) };
    },
  });
  await colorsAt(5);
  await goTo(25);
  const before = await page.evaluate(() => calls.linkProgram);
  await colorsAt(25);
  expect(await page.evaluate(() => calls.linkProgram)).toBe(before);
});

test('a WebGPURenderer is refused by name', async () => {
  const { page } = await open(folderWith({}), { engine: 'three' });
  const refusal = page.evaluate(() =>
    zonekit.threeView({ isWebGPURenderer: true }, new THREE.Scene(), new THREE.Camera()),
  );
  await expect(refusal).rejects.toThrow('does not support WebGPURenderer');
});

test('a view whose world never opens leaves no light for every shader to pay for', async () => {
  const { page } = await open(folderWith({}), { engine: 'three' });
  const lights = await page.evaluate(async () => {
    const app = await createApp();
    await startGame('missing.json', { app }).catch(() => {});
    return app.scene.getObjectsByProperty('isLight', true).length;
  });
  expect(lights).toBe(0);
});

test('fifty cycles of a GLB release every geometry, texture and ImageBitmap', async () => {
  const nodes = [
    { box: cube(1), material: unlit(), image: 'beside.png', copiesAt: [[1, 1, 1]] },
    {
      box: cube(1),
      material: unlit(),
      image: plain(GREEN),
      name: 'Crate',
      extras: { class: 'Crate' },
    },
  ];
  const last = { floor: wall({ image: plain(RED) }), nodes };
  const folder = row(4, (column) => (column === 3 ? last : { floor: wall() }), {
    'beside.png': plain(BLUE),
  });
  const { page } = await gameOf(folder, { cacheBytes: 0 });
  const { before, during, after, bitmaps } = await page.evaluate(async () => {
    const zone = game.world.zones.get('3,0,0');
    const seen = new Set();
    const counts = () => ({
      ...gpu,
      ...game.app.renderer.info.memory,
      assets: game.world.assets.list().length,
    });
    game.peek(0, 0, 8);
    let before;
    let during;
    for (let cycle = 0; cycle < 50; cycle++) {
      const unpin = zone.pin('attached');
      // Every fifth is given up part-way.
      if (cycle % 5 === 4) {
        for (let frame = 0; frame < cycle / 3; frame++)
          await new Promise((resolve) => setTimeout(resolve, 2, game.world.update(0)));
      } else {
        await game.world.settled();
        game.peek(30, 0, 8);
        game.view.root.traverse(({ material }) => material?.map && seen.add(material.map.image));
        during = counts();
      }
      unpin();
      await game.world.settled();
      // The first cycle leaves its shaders, which the others use.
      before ??= { ...counts(), compiled: calls.linkProgram };
    }
    return {
      before,
      during,
      after: { ...counts(), compiled: calls.linkProgram },
      bitmaps: [...seen].map(({ width }) => width),
    };
  });
  expect([during.geometries - before.geometries, during.textures - before.textures]).toEqual([
    3, 3,
  ]);
  expect(after).toEqual(before);
  expect(after.geometries).toBe(2);
  expect(bitmaps).toEqual(Array(3 * 40).fill(0));
});

describe.each(['world.json', 'out/'])('from %s', (url) => {
  async function gameIn(folder, options) {
    if (url === 'out/') await bake(join(folder, 'world.json'), join(folder, 'out'));
    return gameOf(folder, { url, ...options });
  }

  test('an image that zones share is fetched and uploaded once, and keeps its colour under no alpha', async () => {
    const nodes = [
      { box: cube(1), translation: [5, 2, 2], material: unlit(), image: plain(GREEN) },
    ];
    const floor = wall({ image: 'shared.png' });
    const folder = row(4, () => ({ floor, nodes }), { 'shared.png': plain([255, 0, 0, 0]) });
    const { page, requests, goTo, colorsAt } = await gameIn(folder);
    const uploads = await page.evaluate(() => calls.texSubImage2D);
    await goTo(15);
    await goTo(35);
    expect(await colorsAt(31, 35)).toEqual([RED, GREEN]);
    expect(await page.evaluate(() => calls.texSubImage2D)).toBe(uploads);
    expect(requests.filter((path) => path.endsWith('.png'))).toHaveLength(url === 'out/' ? 2 : 1);
    const byPage = await page.evaluate(() =>
      performance.getEntriesByType('resource').map(({ name }) => name),
    );
    expect(byPage.filter((name) => /\.(png|glb|bin)/.test(name))).toEqual([]);
  });

  test('a stand-in shows where its zone is not attached, as far as is asked', async () => {
    const standIn = glb([wall({ image: 'blue.png' })]);
    const folder = row(
      8,
      () => ({ floor: wall({ material: unlit(1, 0, 0) }), standIn: 'far.glb' }),
      { 'far.glb': standIn, 'blue.png': plain(BLUE) },
    );
    const { goTo, colorsAt } = await gameIn(folder, { setUp: () => ({ standInDistance: 30 }) });
    expect([...(await colorsAt(5, 15)), ...(await colorsAt(35, 45))]).toEqual([
      RED,
      BLUE,
      BLUE,
      NOTHING,
    ]);
    await goTo(75);
    expect([...(await colorsAt(5, 15)), ...(await colorsAt(65, 75))]).toEqual([
      NOTHING,
      NOTHING,
      BLUE,
      RED,
    ]);
  });
});

test('a refresh redraws stand-ins, those that had failed too', async () => {
  const standIn = (...color) => glb([wall({ material: unlit(...color) })]);
  const folder = row(3, (column) => ({ floor: wall(), standIn: `far${column}.glb` }), {
    'far0.glb': standIn(0, 0, 1),
    'far1.glb': standIn(0, 0, 1),
    'far2.glb': 'broken',
  });
  const { page, colorsAt } = await gameOf(folder, {
    setUp: () => {
      console.error = () => {};
    },
  });
  expect(await colorsAt(15, 25)).toEqual([BLUE, NOTHING]);
  writeFiles(folder, { 'far1.glb': standIn(0, 1, 0), 'far2.glb': standIn(1, 0, 0) });
  await page.evaluate(() => {
    game.world.refresh(['far1.glb', 'far2.glb']);
    return game.world.settled();
  });
  expect(await colorsAt(15, 25)).toEqual([GREEN, RED]);
});

test('a stand-in comes and goes with a zone that is added and removed, at any distance', async () => {
  const far = { id: 'far', file: 'far.glb', position: [30, 0, 0], standIn: 'far.glb' };
  const folder = row(1, () => ({ floor: wall() }), {
    'far.glb': glb([wall({ material: unlit(0, 0, 1) })]),
    'more.json': { zones: [far] },
  });
  const { page, colorsAt } = await gameOf(folder, { setUp: () => ({ standInDistance: Infinity }) });
  await page.evaluate(async () => {
    const source = zonekit.gltf('more.json');
    const entries = await source.open().index(new AbortController().signal);
    window.added = game.world.addZones(source, entries);
    await game.world.settled();
  });
  expect(await colorsAt(35)).toEqual([BLUE]);
  await page.evaluate(() => added.remove());
  expect(await colorsAt(35)).toEqual([NOTHING]);
});

test('a world that is disposed as its first shader compiles leaves none', async () => {
  const { page } = await open(
    row(1, () => ({ floor: wall() })),
    { engine: 'three' },
  );
  await page.evaluate(async () => {
    const { app, world } = await startGame('world.json');
    const { compile } = app.renderer;
    const nextTask = new MessageChannel();
    nextTask.port1.onmessage = () => world.dispose();
    app.renderer.compile = (...args) => {
      nextTask.port2.postMessage(null);
      // Uses up the slice, so that the work is waiting for its turn.
      for (const end = performance.now() + 2; performance.now() < end; );
      return compile(...args);
    };
    world.observe({ x: 5, y: 1, z: 1, width: 0, height: 0, depth: 0 });
    await world.settled();
  });
  await expect.poll(() => page.evaluate(() => gpu.Program)).toBe(0);
});

test('zones that are entered together bring one search for stand-ins', async () => {
  const { page } = await gameOf(row(12, () => ({ floor: wall() })));
  const searches = await page.evaluate(async () => {
    const { world } = game;
    const zonesAt = world.zonesAt.bind(world);
    let count = 0;
    world.zonesAt = (place) => ++count && zonesAt(place);
    const [observer] = world.observers;
    observer.resize(110, 0);
    await world.settled();
    return count;
  });
  expect(searches).toBe(1);
});

test('an entity is drawn where it is: after its zone has gone, after a restore, and not once destroyed', async () => {
  const crate = {
    name: 'Crate',
    extras: { class: 'Crate' },
    translation: [2, 2, 2],
    box: cube(1),
    material: unlit(),
    image: plain(GREEN),
  };
  const unseen = ['ZoneTrigger', 'PlayerSpawn', 'Collider'].map((name) => ({
    name,
    box: cube(1),
    translation: [7, 2, 2],
  }));
  const folder = row(5, (column) => ({
    floor: wall({ material: unlit(1, 0, 0) }),
    nodes: column === 0 ? [crate, ...unseen] : [],
  }));
  const { page, goTo, colorsAt } = await gameOf(folder);
  expect(await colorsAt(2, 7)).toEqual([GREEN, RED]);
  await page.evaluate(() => {
    game.world.entity('0,0,0#Crate').moveTo(45, 2, 2);
    return goTo(45);
  });
  expect(await page.evaluate(() => game.world.zones.get('0,0,0').state)).toBe('unloaded');
  expect(await colorsAt(42, 45)).toEqual([RED, GREEN]);

  await page.evaluate(() => game.world.restore(game.world.snapshot()));
  expect(await colorsAt(42, 45)).toEqual([RED, GREEN]);
  await page.evaluate(() => game.world.entity('0,0,0#Crate').destroy());
  await goTo(45);
  expect(await colorsAt(45)).toEqual([RED]);
  expect(
    await page.evaluate(() => game.world.assets.list().filter(({ kind }) => kind !== 'zone')),
  ).toEqual([]);
});

test.each([
  ['corners', (to, from) => Object.assign(to.attributes, { POSITION: from.attributes.POSITION })],
  ['indices', (to, { indices }) => Object.assign(to, { indices })],
])(
  'entities that share their %s are drawn when one goes, and leave no buffer',
  async (_, share) => {
    const crate = (x) => ({
      name: `Crate${x}`,
      extras: { class: 'Crate' },
      translation: [x, 2, 2],
      box: cube(1),
      material: unlit(0, 1, 0),
    });
    const model = modelOf([2, 5, 8].map(crate));
    const [first, ...others] = model.json.meshes.map(({ primitives }) => primitives[0]);
    for (const other of others) share(other, first);
    const { page, goTo, colorsAt } = await gameOf(row(1, () => {}, { '0,0,0.glb': glbOf(model) }));
    expect(await colorsAt(2, 5, 8)).toEqual([GREEN, GREEN, GREEN]);
    await page.evaluate(() => game.world.entity('0,0,0#Crate2').destroy());
    await goTo(5);
    expect(await colorsAt(2, 5, 8)).toEqual([NOTHING, GREEN, GREEN]);
    await page.evaluate(() => game.world.dispose());
    expect(await page.evaluate(() => gpu.Buffer)).toBe(0);
  },
);

test.each([
  ['that comes with another zone', false],
  ['that outlives zones', true],
])('an entity %s is drawn once its image can be had again', async (_, isPlayer) => {
  const crate = {
    name: 'Crate',
    extras: { class: 'Crate' },
    translation: [2, 2, 2],
    box: cube(1),
    material: unlit(),
    image: 'crate.png',
  };
  const floor = wall({ material: unlit(1, 0, 0) });
  const folder = row(5, (column) => ({ floor, nodes: column === 0 ? [crate] : [] }), {
    'crate.png': plain(GREEN),
  });
  let isDown = false;
  const intercept = (path, response) =>
    path === 'crate.png' && isDown && response.writeHead(500).end();
  const { page, goTo, colorsAt } = await gameOf(folder, { intercept, cacheBytes: 0 });
  await page.evaluate((isPlayer) => {
    const crate = game.world.entity('0,0,0#Crate');
    const [observer] = game.world.observers;
    if (isPlayer) observer.player = crate;
    crate.moveTo(45, 2, 2);
    game.world.on('error', () => {});
    return goTo(45);
  }, isPlayer);

  isDown = true;
  const failure = await page.evaluate(() =>
    game.world.restore(game.world.snapshot()).then(
      () => game.world.zones.get('4,0,0').error?.message,
      ({ message }) => message,
    ),
  );
  expect(failure).toMatch(/crate\.png/);
  expect(await colorsAt(45)).not.toEqual([GREEN]);
  isDown = false;
  await page.evaluate(() => game.world.update(20_000));
  await goTo(45);
  expect(await colorsAt(42, 45)).toEqual([RED, GREEN]);
});

test('an entity that becomes the player in a load that is given up is drawn', async () => {
  const hero = { name: 'Hero', extras: { class: 'Hero' }, box: cube(1), material: unlit(0, 1, 0) };
  const folder = row(5, (column) => ({
    floor: wall({ material: unlit(1, 0, 0) }),
    nodes: column === 4 ? [{ ...hero, translation: [5, 2, 2] }] : [],
  }));
  const { page, goTo, colorsAt } = await gameOf(folder);
  await page.evaluate(() => {
    const { world } = game;
    const [observer] = world.observers;
    world.on('spawned', (entity) => {
      if (entity.type !== 'Hero') return;
      observer.player = entity;
      entity.zone.reload();
    });
  });
  await goTo(45);
  expect(await colorsAt(42, 45)).toEqual([RED, GREEN]);
});

test('an entity that is moved out of a zone whose load then fails is drawn', async () => {
  const hero = { name: 'Hero', extras: { class: 'Hero' }, box: cube(1), material: unlit(0, 1, 0) };
  const folder = row(5, (column) => ({
    floor: wall({ material: unlit(1, 0, 0) }),
    nodes: column === 4 ? [{ ...hero, translation: [5, 2, 2] }] : [],
  }));
  const { page, colorsAt } = await gameOf(folder);
  const status = await page.evaluate(async () => {
    const { view, world } = game;
    const zone = world.zones.get('4,0,0');
    view.prepare = (loading) => {
      if (loading === zone) throw new Error('not this time');
    };
    world.on('failed', () => {});
    world.on('spawned', (entity) => entity.moveTo(5, 2, 2));
    zone.pin('loaded');
    await world.settled();
    return zone.status;
  });
  expect(status).toBe('failed');
  expect(await colorsAt(2, 5)).toEqual([RED, GREEN]);
});

test('the group of an entity that goes before its first update is not kept', async () => {
  const { page } = await gameOf(row(5, () => ({ floor: wall() })));
  const areKept = await page.evaluate(async () => {
    const { view, world } = game;
    const entities = [5, 45].map((x) => world.spawn('Shot', { x, y: 1, z: 1 }));
    const groups = entities.map((entity) => view.objectOf(entity));
    entities[0].destroy();
    await goTo(5);
    game.picture();
    return entities.map((entity, index) => view.objectOf(entity) === groups[index]);
  });
  expect(areKept).toEqual([false, false]);
});

test('a large image goes to the GPU in strips, with its mipmaps, and survives a lost context', async () => {
  const image = png(1024, 1024, (_, y) => (y < 500 ? RED : BLUE));
  // Stood on its side, so that the image's rows run along x.
  const floor = {
    box: [
      [0, -10, 9],
      [4, 0, 10],
    ],
    rotation: [0, 0, Math.SQRT1_2, Math.SQRT1_2],
    material: unlit(),
    image,
  };
  const { page, colorsAt } = await gameOf(row(1, () => ({ floor })));
  expect(await page.evaluate(() => calls.texSubImage2D)).toBe(4);
  expect(await colorsAt(1, 9)).toEqual([RED, BLUE]);
  await page.evaluate(() => engine.loseAndRestoreContext(game.app));
  expect(await colorsAt(1, 9)).toEqual([RED, BLUE]);
});

test('a model’s clips come with the scenery or the entity that they move', async () => {
  const block = (name, x, extras) => ({
    name,
    extras,
    box: cube(1),
    translation: [x, 2, 2],
    material: unlit(0, 1, 0),
  });
  const model = modelOf([block('Door', 2), block('Bat', 6, { class: 'Bat' })]);
  const { json } = model;
  // A clip of one key, which moves its node to the first corner of a box: (-1, -1, -1).
  const key = (fields) => json.accessors.push({ componentType: 5126, count: 1, ...fields }) - 1;
  const samplers = [
    { input: key({ type: 'SCALAR' }), output: key({ type: 'VEC3', bufferView: 0 }) },
  ];
  json.animations = json.nodes.map(({ name }, node) => ({
    name,
    samplers,
    channels: [{ sampler: 0, target: { node, path: 'translation' } }],
  }));
  json.animations.push({
    name: 'Both',
    samplers,
    channels: json.animations.flatMap(({ channels }) => channels),
  });
  const { page } = await gameOf(
    row(1, () => ({ position: [4, 0, 0] }), { '0,0,0.glb': glbOf(model) }),
  );
  const played = await page.evaluate(() => {
    const { view, world } = game;
    const groups = [
      view.sceneryOf(world.zones.get('0,0,0')),
      view.objectOf(world.entity('0,0,0#Bat')),
    ];
    return groups.map((group) =>
      group.animations.map((clip) => {
        new THREE.AnimationMixer(group).clipAction(clip).play().getMixer().update(0);
        const moved = clip.tracks.map(({ name }) => name.split('.')[0]);
        const place = group.getObjectByName(moved[0]).getWorldPosition(new THREE.Vector3());
        return `${clip.name} moves ${moved} to ${place.toArray()}`;
      }),
    );
  });
  expect(played).toEqual([
    ['Door moves Door to 3,-1,-1', 'Both moves Door to 3,-1,-1'],
    ['Bat moves Bat to 3,-1,-1', 'Both moves Bat to 3,-1,-1'],
  ]);
});

test('a part that has its zone’s name is found and animated, and a pick still names the zone', async () => {
  const model = modelOf([{ name: 'mill', box: cube(1), material: unlit() }]);
  const { page } = await gameOf(row(1, () => ({ id: 'mill' }), { '0,0,0.glb': glbOf(model) }));
  const found = await page.evaluate(() => {
    const { view, world } = game;
    const scenery = view.sceneryOf(world.zones.get('mill'));
    const mesh = scenery.getObjectByProperty('isMesh', true);
    const track = new THREE.VectorKeyframeTrack('mill.position', [0], [1, 2, 3]);
    const mixer = new THREE.AnimationMixer(scenery);
    mixer.clipAction(new THREE.AnimationClip('Turn', 1, [track])).play();
    mixer.update(0);
    let picked = mesh;
    while (picked.parent !== view.root) picked = picked.parent;
    return [scenery.getObjectByName('mill') === mesh, mesh.position.toArray(), picked.name];
  });
  expect(found).toEqual([true, [1, 2, 3], 'mill']);
});

test('a game’s own loader named "texture" loads an image that a model has too', async () => {
  const folder = row(1, () => ({ floor: wall({ image: 'red.png' }) }), { 'red.png': plain(RED) });
  const { page } = await gameOf(folder);
  const isOwn = await page.evaluate(async () => {
    const value = new THREE.Texture();
    const loader = { name: 'texture', load: async () => ({ value, bytes: 0 }) };
    return (await game.world.assets.lease('red.png', loader).ready) === value;
  });
  expect(isOwn).toBe(true);
});

test('a rigged entity is drawn where it goes, and lamps that share their data shine their own way', async () => {
  const cat = rigged('Cat', [2, 2, 2], { material: unlit(0, 1, 0), extras: { class: 'Cat' } });
  const lamp = (x) => ({ light: { type: 'spot', spot: {} }, translation: [x, 2, 6] });
  const model = modelOf([wall({ material: unlit(1, 0, 0) }), cat, lamp(1), lamp(8)]);
  model.json.nodes.at(-1).extensions.KHR_lights_punctual.light = 0;
  const { page, colorsAt } = await gameOf(
    row(1, () => ({}), { '0,0,0.glb': glbOf(model) }),
    { setUp: () => ({ lights: { spot: 2 } }) },
  );
  expect(await colorsAt(2, 7)).toEqual([GREEN, RED]);
  await page.evaluate(() => game.world.entity('0,0,0#Cat').moveTo(7, 2, 2) ?? goTo(5));
  expect(await colorsAt(2, 7)).toEqual([RED, GREEN]);
  const aims = await page.evaluate(() =>
    game.view.root
      .getObjectByName('zonekit lights')
      .children.filter(({ isSpotLight }) => isSpotLight)
      .map(({ target }) => target.matrixWorld.elements.slice(12, 15)),
  );
  expect(aims).toEqual([
    [1, 2, 5],
    [8, 2, 5],
  ]);
});

test('a material that the game keeps from a zone that has gone is reported for its closed image', async () => {
  const folder = row(4, (column) => ({ floor: wall({ image: plain([column, 0, 0]) }) }));
  const { page, goTo } = await gameOf(folder, {
    setUp: () => ({
      onMesh(mesh) {
        window.kept ??= mesh.material.clone();
        mesh.material = kept;
      },
    }),
  });
  await page.evaluate(() => {
    window.errors = [];
    game.world.on('error', ({ message }) => errors.push(message));
  });
  await goTo(35);
  await goTo(5);
  expect(await page.evaluate(() => errors)).toContainEqual(
    expect.stringMatching(/0\.glb: onMesh.*image/),
  );
});

test('a missing or broken image fails its zone by name', async () => {
  const images = ['gone.png', plain(RED).subarray(0, 30)];
  const { page } = await gameOf(row(2, (column) => ({ floor: wall({ image: images[column] }) })));
  expect(
    await page.evaluate(() => [...game.world.zones.values()].map(({ error }) => error.message)),
  ).toEqual([
    expect.stringMatching(/gone\.png: the file is missing/),
    expect.stringMatching(/0\.glb: an image in it cannot be decoded/),
  ]);
});

test('a disposed world is not kept by the textures that it has drawn', async () => {
  const folder = row(1, () => ({ floor: wall({ image: plain(RED) }) }));
  const { page } = await open(folder, { engine: 'three' });
  await page.evaluate(async () => {
    const { view, world, look, picture } = await startGame('world.json');
    await look(0, 0);
    // three keeps the last texture that it drew, as in its material for shadows.
    window.kept = view.root.getObjectByProperty('isMesh', true).material.map;
    window.disposed = new WeakRef(world);
    world.dispose();
    picture();
  });
  await expect
    .poll(async () => {
      await page.requestGC();
      return page.evaluate(() => [kept.isTexture, disposed.deref() === undefined]);
    })
    .toEqual([true, true]);
});

test('objects have their authors’ names, whatever meshes and other entities are called', async () => {
  const block = (name, fields) => ({ name, box: cube(1), material: unlit(), ...fields });
  const den = (name) => ({
    name,
    children: [block('Chest', { extras: { class: 'Chest' }, children: [block('Lid')] })],
  });
  const model = modelOf([block('Door'), block('Door.001'), block('Door'), den('A'), den('B')]);
  // As after a linked duplicate in Blender.
  model.json.meshes[0].name = 'Door';
  model.json.nodes[1].mesh = 0;
  const { page } = await gameOf(row(1, () => ({}), { '0,0,0.glb': glbOf(model) }));
  const names = await page.evaluate(() => {
    const { view, world } = game;
    const [zone] = world.zones.values();
    const groups = [view.sceneryOf(zone), ...[...zone.entities].map((one) => view.objectOf(one))];
    return groups.map((group) =>
      group.getObjectsByProperty('isMesh', true).map((mesh) => [mesh.name, mesh.userData.name]),
    );
  });
  const chest = [
    ['Chest', 'Chest'],
    ['Lid', 'Lid'],
  ];
  const doors = [
    ['Door', 'Door'],
    ['Door001', 'Door.001'],
    ['Door_1', 'Door'],
  ];
  expect(names).toEqual([doors, chest, chest]);
});

test('an entity’s group is in its place before the frame is drawn', async () => {
  const { page } = await gameOf(row(1, () => ({ floor: wall() })));
  const place = await page.evaluate(() => {
    const hero = game.world.spawn('Hero', { x: 1, y: 1, z: 1 });
    game.view.objectOf(hero);
    hero.moveTo(2, 3, 4);
    return game.view.objectOf(hero).getWorldPosition(new THREE.Vector3()).toArray();
  });
  expect(place).toEqual([2, 3, 4]);
});

test('a stand-in is asked for again after a network fault, and a broken one is not', async () => {
  const folder = row(3, (column) => ({ floor: wall(), standIn: `far${column}.glb` }), {
    'far0.glb': glb([wall()]),
    'far1.glb': glb([wall({ material: unlit(0, 0, 1) })]),
    'far2.glb': 'broken',
  });
  let isDown = true;
  const { page, requests, goTo, colorsAt } = await gameOf(folder, {
    intercept: (path, response) => path === 'far1.glb' && isDown && response.writeHead(500).end(),
    setUp: () => {
      console.error = () => {};
    },
  });
  expect(await colorsAt(15)).toEqual([NOTHING]);
  isDown = false;
  const before = requests.length;
  await page.evaluate(() => game.world.update(20_000));
  await goTo(5);
  expect(await colorsAt(15)).toEqual([BLUE]);
  expect(requests.slice(before)).toEqual([expect.stringContaining('far1.glb')]);
});

test('stand-ins come one at a time while a zone loads', async () => {
  const folder = row(8, () => ({ floor: wall(), standIn: 'far.glb' }), {
    'far.glb': glb([wall()]),
  });
  const { page } = await open(folder, { engine: 'three', intercept: (path) => /glb/.test(path) });
  const asked = await page.evaluate(async () => {
    const { world } = await startGame('world.json');
    const standIns = () => world.assets.list().filter(({ url }) => url.includes('far.glb'));
    world.observe({ x: 5, y: 1, z: 1, width: 0, height: 0, depth: 0 });
    for (let frame = 0; frame < 20; frame++) world.update(16);
    return standIns().length;
  });
  expect(asked).toBe(1);
});

test('the stand-ins outside a house are kept for as long as the zone behind its door', async () => {
  const door = { name: 'Door', extras: { class: 'Exit', to: '0,0,0' }, translation: [1, 1, 1] };
  const rooms = [
    {},
    {},
    { standIn: 'far.glb' },
    { space: 'house', nodes: [door] },
    { space: 'cave' },
  ];
  const folder = row(5, (column) => ({ floor: wall(), ...rooms[column] }), {
    'far.glb': glb([wall({ material: unlit(0, 0, 1) })]),
  });
  const { page, requests, colorsAt } = await gameOf(folder);
  async function downloadsAfterVisiting(id) {
    await page.evaluate(async (id) => {
      const [observer] = game.world.observers;
      for (const zone of [id, '0,0,0']) {
        observer.travel(zone);
        await game.world.settled();
        game.world.update(1000);
      }
      await game.world.settled();
    }, id);
    expect(await colorsAt(25)).toEqual([BLUE]);
    return requests.filter((path) => path.endsWith('far.glb')).length;
  }
  expect(await downloadsAfterVisiting('3,0,0')).toBe(1);
  expect(await downloadsAfterVisiting('4,0,0')).toBe(2);
});

test('an added source lasts while it loads a texture that another zone waits for', async () => {
  const folder = row(1, () => ({}), {
    'copy.json': { zones: [{ id: 'hall', file: 'hall.glb' }] },
    'hall.glb': glb([wall({ image: 'red.png' })]),
  });
  const waiting = [];
  const intercept = (path, response) => path === 'red.png' && waiting.push(response);
  const { page } = await gameOf(folder, { intercept });
  await page.evaluate(async () => {
    const reader = zonekit.gltf('copy.json').open();
    const entries = await reader.index(new AbortController().signal);
    reader.dispose();
    const { world } = game;
    const holders = () =>
      world.assets.list().find(({ kind }) => kind === 'zonekit texture')?.holders ?? [];
    async function until(isDone) {
      while (!isDone()) {
        world.update(0);
        await new Promise((resolve) => setTimeout(resolve));
      }
    }
    const copies = [];
    for (const name of ['one', 'two']) {
      copies.push(world.addZones(zonekit.gltf('copy.json', { name }), entries));
      copies.at(-1).zones[0].pin();
      await until(() => holders().length === copies.length);
    }
    copies[0].remove();
    await until(() => copies[0].zones[0].status === 'idle');
  });
  await expect.poll(() => waiting.length).toBe(1);
  waiting[0].end(plain(RED));
  const state = await page.evaluate(async () => {
    await game.world.settled();
    const { state, error } = game.world.zones.get('two/hall');
    return error?.message ?? state;
  });
  expect(state).toBe('loaded');
});

test('each camera that draws gets the lamps that are nearest to it', async () => {
  const lamp = (x) => ({ light: { type: 'point' }, translation: [x, 2, 6] });
  const folder = row(1, () => ({ floor: wall(), nodes: [lamp(1), lamp(9)] }));
  const { page } = await gameOf(folder, { setUp: () => ({ lights: { point: 1 } }) });
  const places = await page.evaluate(() => {
    const { renderer, scene, camera } = game.app;
    const [slot] = scene.getObjectByName('zonekit lights').children;
    const other = camera.clone();
    camera.position.set(0, 2, 0);
    other.position.set(10, 2, 0);
    return [camera, other, camera].map((drawing) => {
      renderer.render(scene, drawing);
      return [slot.matrixWorld.elements[12], slot.intensity];
    });
  });
  expect(places).toEqual([
    [1, 1],
    [9, 1],
    [1, 1],
  ]);
});

describe('an entity has its node in every hook', () => {
  const hero = { name: 'Hero', extras: { class: 'Hero' }, box: cube(1), material: unlit(0, 1, 0) };

  /** Plays a game that starts at the far end from a hero, and gives what the hero's hooks found. */
  async function hooksIn(play, { intercept, ...options } = {}) {
    const nodes = [{ ...hero, translation: [5, 2, 2], image: 'hero.png' }];
    const folder = row(5, (column) => ({ floor: wall(), nodes: column === 4 ? nodes : [] }), {
      'hero.png': plain(GREEN),
    });
    const { page } = await open(folder, { engine: 'three', intercept });
    await page.evaluate(async ({ outlivesZones = false, levels }) => {
      window.seen = [];
      const note = (hook) => (_, entity) => {
        const node = game.view.objectOf(entity).getObjectByName('Hero');
        const found = `${hook} ${node ? 'with' : 'without'} its node`;
        if (seen.at(-1) !== found) seen.push(found);
      };
      const names = ['spawn', 'attach', 'arrive', 'update'];
      const hooks = Object.fromEntries(names.map((name) => [name, note(name)]));
      const components = [zonekit.component('Rig', {}, hooks)];
      const prefabs = { Hero: { components, outlivesZones } };
      window.game = await startGame('world.json', { prefabs, levels });
      window.world = game.world;
      window.camera = world.observe({ id: 'a', x: 5, y: 1, z: 1, width: 0, height: 0, depth: 0 });
      window.finish = async (work) => {
        const timer = setInterval(() => world.update(16));
        await Promise.all([work?.done ?? work, world.settled()]);
        clearInterval(timer);
        world.update(16);
      };
    }, options);
    await page.evaluate(play);
    return page.evaluate(() => seen);
  }

  const withItsNode = (...hooks) => hooks.map((hook) => `${hook} with its node`);
  const COMES = withItsNode('spawn', 'attach', 'update');
  const ARRIVES = withItsNode('spawn', 'attach', 'arrive', 'update');
  /** An update may come before the arrival. */
  const firstOfEach = (seen) => [...seen.slice(0, 2), ...[...new Set(seen.slice(2))].sort()];

  test('as a player that a save brings back', async () => {
    const seen = await hooksIn(async () => {
      await finish(camera.travel('4,0,0'));
      camera.player = world.entity('4,0,0#Hero');
      await finish(camera.travel('0,0,0'));
      seen.length = 0;
      void world.restore(world.snapshot());
      await finish(camera.travel());
    });
    expect(firstOfEach(seen)).toEqual(ARRIVES);
  });

  test('as one that outlives zones from the start', async () => {
    const seen = await hooksIn(() => finish(camera.travel('4,0,0')), { outlivesZones: true });
    expect(firstOfEach(seen)).toEqual(ARRIVES);
  });

  test('as one that becomes the player while its zone loads', async () => {
    const seen = await hooksIn(() => {
      world.on('spawned', (entity) => {
        if (entity.type === 'Hero') camera.player = entity;
      });
      return finish(camera.travel('4,0,0'));
    });
    expect(firstOfEach(seen)).toEqual(ARRIVES);
  });

  test('as one that is relocated from an unloaded zone', async () => {
    const seen = await hooksIn(async () => {
      await finish();
      await finish(world.relocate('4,0,0#Hero', { x: 5, y: 2, z: 2 }));
    });
    expect(seen).toEqual(COMES);
  });

  test('as one that is relocated to where a trip is about to go', async () => {
    const seen = await hooksIn(async () => {
      await finish();
      const trip = new Promise((resolve) => {
        world.on('spawned', () => resolve(camera.travel('1,0,0').done));
      });
      world.relocate('4,0,0#Hero', { x: 15, y: 2, z: 2 });
      await finish(trip);
    });
    expect(firstOfEach(seen)).toEqual(ARRIVES);
  });

  test('at a respawn, from the file that its level has kept', async () => {
    const asked = [];
    const intercept = (path) => void asked.push(path);
    const levels = { list: [{ name: 'All', zones: ['main'] }] };
    const play = async () => {
      await finish(camera.travel('4,0,0'));
      camera.player = world.entity('4,0,0#Hero');
      await finish(camera.travel('0,0,0'));
      world.checkpoint();
      seen.length = 0;
      await finish(await world.levels.respawn(camera));
    };
    expect(firstOfEach(await hooksIn(play, { intercept, levels }))).toEqual(ARRIVES);
    expect(asked.filter((path) => path === '4,0,0.glb')).toHaveLength(1);
  });

  test('after a long network fault', async () => {
    let failuresLeft = ATTEMPTS;
    const intercept = (path, response) =>
      path === 'hero.png' && failuresLeft-- > 0 && response.writeHead(500).end();
    const play = async () => {
      world.on('error', () => {});
      await finish();
      await finish(world.relocate('4,0,0#Hero', { x: 5, y: 2, z: 2 }));
      await finish(world.update(20_000));
    };
    const seen = await hooksIn(play, { intercept });
    expect(seen).toEqual(COMES);
    expect(failuresLeft).toBe(-1);
  });
});

describe('a page that opens with a saved player, away from the zone that it was drawn in', () => {
  const actor = (name, image) => ({
    name,
    extras: { class: 'Actor' },
    translation: [5, 2, 2],
    box: cube(1),
    material: unlit(0, 1, 0),
    image,
  });
  const files = Object.fromEntries(
    ['wall.png', 'hero.png', 'dog.png'].map((name) => [name, plain([255, 255, 255, 255])]),
  );
  const home = {
    floor: wall({ image: 'wall.png' }),
    nodes: [actor('Hero', 'hero.png'), actor('Dog', 'dog.png')],
  };

  const prefabs = { Actor: { components: [], outlivesZones: true } };

  /** Saves with a hero and a dog in the last room, and opens that save with some files missing or changed. */
  async function reopened({ missing = [], changed = {}, prefabs }) {
    let gone = [];
    const intercept = (path, response) => gone.includes(path) && response.writeHead(404).end();
    const folder = row(5, (column) => (column === 0 ? home : { floor: wall() }), files);
    const { page, requests, colorsAt } = await gameOf(folder, { intercept, prefabs });
    await page.evaluate(async () => {
      const [observer] = game.world.observers;
      observer.player = game.world.entity('0,0,0#Hero');
      observer.player.moveTo(42, 2, 2);
      game.world.entity('0,0,0#Dog').moveTo(47, 2, 2);
      await goTo(45);
      window.save = game.world.snapshot();
      game.world.dispose();
    });
    gone = missing;
    writeFiles(folder, changed);
    requests.length = 0;
    const errors = await page.evaluate(async (prefabs) => {
      const errors = [];
      console.error = ({ message }) => errors.push(message);
      window.game = await startGame('world.json', { app: game.app, restore: save, prefabs });
      game.world.observe({ x: 45, y: 1, z: 1, width: 0, height: 0, depth: 0 });
      await game.world.settled();
      return errors;
    }, prefabs);
    return { page, requests, errors, colors: await colorsAt(42, 47) };
  }

  test('needs no image of that zone’s scenery, and its model once', async () => {
    const { page, requests, errors, colors } = await reopened({ missing: ['wall.png'] });
    expect([colors, errors]).toEqual([[GREEN, GREEN], []]);
    expect(requests).not.toContain('wall.png');
    await page.evaluate(() => game.world.zones.get('0,0,0').pin() && game.world.settled());
    expect(requests.filter((path) => path === '0,0,0.glb')).toHaveLength(1);
  });

  test('draws the player without an image of its own that is missing, and reports that', async () => {
    const { errors, colors } = await reopened({ missing: ['hero.png'], prefabs });
    expect(colors).toEqual([GREEN, GREEN]);
    expect(errors).toEqual([expect.stringMatching(/hero\.png: the file is missing/)]);
  });

  test('draws the player though three cannot read another entity of that model', async () => {
    const dog = { ...actor('Dog', 'dog.png'), camera: 7 };
    const changed = { '0,0,0.glb': glb([dog, actor('Hero', 'hero.png')]) };
    const { page, errors, colors } = await reopened({ changed, prefabs });
    expect(colors[0]).toEqual(GREEN);
    expect(errors).toEqual([expect.stringMatching(/0,0,0\.glb: three\.js cannot read it/)]);
    const dogsNodes = () => game.view.objectOf(game.world.entity('0,0,0#Dog')).children.length;
    expect(await page.evaluate(dogsNodes)).toBe(0);

    const inANewGame = await page.evaluate(async () => {
      game.world.dispose();
      const { world } = await startGame('world.json', { app: game.app });
      const home = world.zones.get('0,0,0');
      home.pin();
      await world.settled();
      return home.error?.message;
    });
    expect(inANewGame).toMatch(/three\.js cannot read it/);
  });
});

test('a trip does not look through the entities of its zones', async () => {
  const nodes = [{ name: 'Stone', extras: { class: 'Stone' }, translation: [5, 2, 2] }];
  const { page } = await gameOf(row(2, () => ({ floor: wall(), nodes })));
  const looks = await page.evaluate(async () => {
    const { world } = game;
    const stone = world.entity('1,0,0#Stone');
    const { zone } = stone;
    let looks = 0;
    Object.defineProperty(stone, 'zone', { get: () => ++looks && zone });
    const [observer] = world.observers;
    await Promise.all([observer.travel(zone.id).done, world.settled()]);
    return looks;
  });
  expect(looks).toBe(0);
});
