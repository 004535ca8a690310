import { expect, test } from 'vitest';
import { decodeDataUrl, useBrowser } from '../support/browser.js';
import { folderWith } from '../support/folder.js';
import {
  busyMap,
  COLORS,
  map,
  objectLayer,
  paintedWorld,
  tileLayer,
} from '../support/painted-world.js';
import { pixelAt, png } from '../support/png.js';
import { gameOf } from '../support/views.js';

const { open } = useBrowser();

const WHITE = [255, 255, 255, 255];

test('the root can be faded, filtered and made a render group', async () => {
  const { page, look } = await gameOf(open, 'pixi', paintedWorld({ columns: 2, mapAt: busyMap }));
  const plain = await look(500, 300);
  await page.evaluate(() => {
    game.view.root.isRenderGroup = true;
    game.view.root.filters = [new PIXI.AlphaFilter({ alpha: 1 })];
  });
  expect((await look(500, 300)).data.equals(plain.data)).toBe(true);
  await page.evaluate(() => {
    game.view.root.alpha = 0.2;
  });
  expect(pixelAt(await look(500, 300), 5, 5)[3]).toBe(51);
});

test('a Graphics that an entity shows takes its own geometry with it, and leaves a shared one', async () => {
  const { page, look } = await gameOf(open, 'pixi', paintedWorld({}));
  await look(0, 0);
  const destroyed = await page.evaluate(() => {
    const own = engine.whiteBox();
    const shared = new PIXI.Graphics(new PIXI.GraphicsContext());
    const parts = [own, shared, own.context, shared.context];
    const hero = game.world.spawn('Hero', { x: 10, y: 10 });
    game.view.show(hero, new PIXI.Container({ children: [own, shared] }));
    game.world.update(16);
    hero.destroy();
    game.world.update(16);
    return parts.map((part) => part.destroyed);
  });
  expect(destroyed).toEqual([true, true, true, false]);
});

test.each(['Ground', 'Things'])(
  'destroying the view’s own in %s is a clear error',
  async (name) => {
    const { page, look } = await gameOf(open, 'pixi', paintedWorld({ mapAt: busyMap }));
    await look(320, 460);
    await page.evaluate((name) => {
      game.view.layer(name).children[0].destroy();
      game.world.entity('maps/0_0#1').moveTo(590, 620);
    }, name);
    await expect(look(320, 460)).rejects.toThrow('the game destroyed what the view draws');
  },
);

test('a view takes its shader with it, and another view of the renderer draws on', async () => {
  const { page, look } = await gameOf(open, 'pixi', paintedWorld({ mapAt: busyMap }));
  const before = await look(0, 0);
  const programs = await page.evaluate(async () => {
    const other = await startGame('land.world', { app: game.app });
    await other.look(0, 0);
    other.world.dispose();
    return gpu.Program;
  });
  expect((await look(0, 0)).data.equals(before.data)).toBe(true);
  expect(await page.evaluate(() => gpu.Program)).toBe(programs + 1);
  await page.evaluate(() => game.world.dispose());
  expect(await page.evaluate(() => gpu.Program)).toBe(programs);
});

test('a world loads straight after a screenshot, and a layer can be rendered by itself', async () => {
  const { page } = await gameOf(open, 'pixi', paintedWorld({}));
  const pixel = await page.evaluate(async () => {
    const { app, view, world } = game;
    app.renderer.extract.pixels(app.stage);
    world.observe({ x: 0, y: 0, width: 320, height: 180 });
    await world.settled();
    const frame = new PIXI.Rectangle(600, 600, 1, 1);
    return [...app.renderer.extract.pixels({ target: view.layer('Ground'), frame }).pixels];
  });
  expect(pixel).toEqual(COLORS[1]);
});

test('a world whose application was destroyed while it opened can be disposed', async () => {
  const { page } = await gameOf(open, 'pixi', paintedWorld({}));
  const errors = await page.evaluate(async () => {
    const errors = [];
    const opening = startGame('land.world', { app: game.app });
    engine.destroyApp(game.app);
    const { world } = await opening;
    world.on('error', (error) => errors.push(error.stack));
    world.dispose();
    return errors;
  });
  expect(errors).toEqual([]);
});

test('a zone that loads after its application was destroyed says so', async () => {
  const { page } = await gameOf(open, 'pixi', paintedWorld({}));
  const message = await page.evaluate(async () => {
    const zone = game.world.zones.get('maps/0_0');
    game.world.on('failed', () => {});
    zone.pin();
    engine.destroyApp(game.app);
    await game.world.settled();
    return zone.error.message;
  });
  expect(message).toContain('application was destroyed');
});

test('a shape masks a layer or the root from anywhere, and nothing that is drawn later', async () => {
  const { page, look } = await gameOf(open, 'pixi', paintedWorld({ columns: 2 }));
  await look(700, 100);
  const cases = ['stage', 'root', 'layer'].flatMap((parent) => [
    { masked: 'layer', parent },
    { masked: 'root', parent },
  ]);
  await page.evaluate(() => {
    game.app.stage.addChild(new PIXI.Graphics().rect(24, 24, 2, 2).fill(0xffffff));
    window.mask = new PIXI.Graphics().rect(20, 20, 10, 10).fill(0xffffff);
  });
  for (const names of cases) {
    await page.evaluate(({ masked, parent }) => {
      const { app, view } = game;
      const nodes = { stage: app.stage, root: view.root, layer: view.layer('Ground') };
      nodes.root.mask = nodes.layer.mask = null;
      mask.position.copyFrom(parent === 'stage' ? { x: 0, y: 0 } : { x: 700, y: 100 });
      nodes[masked].mask = nodes[parent].addChild(mask);
    }, names);
    const picture = await look(700, 100);
    const alphas = [19, 20, 29, 30].map((at) => pixelAt(picture, at, at)[3]);
    expect(alphas, JSON.stringify(names)).toEqual([0, 255, 255, 0]);
    expect(pixelAt(picture, 24, 24), JSON.stringify(names)).toEqual(WHITE);
  }
});

test('a layer masks an object that is in no layer, and shows again afterwards', async () => {
  const mapAt = () => map(40, [tileLayer(40, (column) => Number(column === 36))]);
  const { page, look } = await gameOf(open, 'pixi', paintedWorld({ mapAt }));
  await look(560, 0);
  await page.evaluate(() => {
    window.glint = game.app.stage.addChild(new PIXI.Graphics().rect(0, 0, 64, 16).fill(0xffffff));
    glint.mask = game.view.layer('Ground');
  });
  const picture = await look(560, 0);
  expect([8, 24, 40].map((x) => pixelAt(picture, x, 8)[3])).toEqual([0, 255, 0]);
  expect(pixelAt(picture, 24, 8)).toEqual(WHITE);
  await page.evaluate(() => {
    glint.mask = null;
  });
  expect(pixelAt(await look(560, 0), 24, 40)).toEqual(COLORS[1]);
});

test("the root's blend mode reaches its layers, and can be taken back", async () => {
  const app = { background: 0x400000, backgroundAlpha: 1 };
  const { page, look } = await gameOf(open, 'pixi', paintedWorld({}), { app });
  const pixels = [];
  for (const blendMode of ['inherit', 'add', 'inherit']) {
    await page.evaluate((blendMode) => {
      Object.assign(game.view.root, { blendMode, tint: 0x008000 });
    }, blendMode);
    pixels.push(pixelAt(await look(0, 0), 5, 5).slice(0, 2));
  }
  expect(pixels).toEqual([
    [0, 80],
    [64, 80],
    [0, 80],
  ]);
  const group = await page.evaluate(() => game.view.layer('Ground').parentRenderGroup.root.label);
  expect(group).toBe('anchor');
});

test('a name plate in a RenderLayer on the stage follows its entity, and hides with it', async () => {
  const { page, look } = await gameOf(open, 'pixi', paintedWorld({}));
  await look(0, 0);
  await page.evaluate(() => {
    const { app, view, world } = game;
    const plate = engine.whiteBox();
    view.show(world.spawn('Hero', { x: 110, y: 26 }), new PIXI.Container({ children: [plate] }));
    app.stage.addChild(new PIXI.RenderLayer()).attach(plate);
  });
  const pixels = [];
  for (const space of [undefined, 'cellar', undefined]) {
    await page.evaluate((space) => {
      game.view.space = space;
    }, space);
    pixels.push(pixelAt(await look(100, 0), 15, 15));
  }
  expect(pixels).toEqual([WHITE, [0, 0, 0, 0], WHITE]);
});

test('the layers keep their render group unless something must cross it', async () => {
  const { page, look } = await gameOf(open, 'pixi', paintedWorld({}));
  await look(0, 0);
  const groups = await page.evaluate(() => {
    const { app, view, world } = game;
    const groupNow = () => {
      app.render();
      return view.layer('Ground').parentRenderGroup.root.label;
    };
    const [plate, hero] = [engine.whiteBox(), world.spawn('Hero', { x: 10, y: 26 })];
    const overlay = app.stage.addChild(new PIXI.RenderLayer());
    app.stage.label = 'stage';
    overlay.attach(app.stage.addChild(engine.whiteBox()));
    view.root.blendMode = 'normal';
    view.root.mask = app.stage.addChild(engine.whiteBox());
    view.layer('Fog').mask = view.layer('Fog').addChild(engine.whiteBox());
    const uncrossed = groupNow();
    view.show(hero, new PIXI.Container({ children: [plate] }));
    overlay.attach(plate);
    const withPlate = groupNow();
    view.layer('Plates').addChild(new PIXI.RenderLayer()).attach(plate);
    return [uncrossed, withPlate, groupNow()];
  });
  expect(groups).toEqual(['anchor', 'stage', 'anchor']);
});

test("objects and images in front of the game's own object leave it its pointer events", async () => {
  const tree = { id: 1, gid: 4, x: 0, y: 32, width: 32, height: 32 };
  const mist = { type: 'imagelayer', name: 'Mist', image: '../art/land.png' };
  const mapAt = () => map(4, [objectLayer([tree]), mist]);
  const { page, look } = await gameOf(open, 'pixi', paintedWorld({ size: 4, mapAt }));
  await look(0, 0);
  const hit = await page.evaluate(() => {
    const { app, view, world } = game;
    const hero = Object.assign(engine.whiteBox(), { label: 'hero', eventMode: 'static' });
    view.show(world.spawn('Hero', { x: 0, y: 16 }), hero);
    Object.assign(app.stage, { label: 'stage', eventMode: 'static', hitArea: app.screen });
    world.update(16);
    game.picture();
    return new PIXI.EventBoundary(app.stage).hitTest(8, 8).label;
  });
  expect(hit).toBe('hero');
});

/** One small map, whose gid 5 is a tile of four cells by four. */
function worldWithTree(orientation, layer) {
  const tree = { name: 'tree', image: '../art/tree.png', tilewidth: 64, tileheight: 64 };
  const tilesets = [
    { firstgid: 1, source: '../art/land.tsj' },
    { firstgid: 5, imagewidth: 64, imageheight: 64, ...tree },
  ];
  const stagger = { staggeraxis: 'y', staggerindex: 'odd' };
  const mapAt = () => map(4, [layer], { orientation, tilesets, ...stagger });
  return { ...paintedWorld({ size: 4, mapAt }), 'art/tree.png': png(64, 64, () => [90, 60, 0]) };
}

function filterRoot(isOn) {
  game.view.root.filters = isOn ? [new PIXI.AlphaFilter({ alpha: 1 })] : [];
}

test.each([
  ['orthogonal', 5, {}],
  ['isometric', 5, {}],
  ['isometric', 1, { offsetx: -24, offsety: -32 }],
  ['staggered', 5, { offsetx: 24, offsety: 32 }],
])(
  'a filter keeps what reaches out of a zone: %s, gid %i, %j',
  async (orientation, gid, offset) => {
    const layer = tileLayer(4, () => gid, offset);
    const { page, look } = await gameOf(open, 'pixi', worldWithTree(orientation, layer));
    const plain = await look(-100, -70);
    await page.evaluate(filterRoot, true);
    expect((await look(-100, -70)).data.equals(plain.data)).toBe(true);
  },
);

test('a filter keeps a tall tile that the game sets at the edge of a zone', async () => {
  const layer = tileLayer(4, () => 1);
  const { page, look } = await gameOf(open, 'pixi', worldWithTree('orthogonal', layer));
  await page.evaluate(filterRoot, true);
  await look(-100, -70);
  await page.evaluate(() => {
    game.world.zones.get('maps/0_0').setTile(0, 0, 'Ground', { tileset: 'tree', id: 0 });
  });
  await expect.poll(async () => pixelAt(await look(-100, -70), 110, 30)).toEqual([90, 60, 0, 255]);
});

test('a blur takes in the tiles just beyond the edge of the screen', async () => {
  const { page, look } = await gameOf(open, 'pixi', paintedWorld({}));
  for (const name of ['root', 'layer']) {
    await page.evaluate((name) => {
      const nodes = { root: game.view.root, layer: game.view.layer('Ground') };
      nodes.root.filters = [];
      nodes[name].filters = [new PIXI.BlurFilter({ strength: 4, quality: 1 })];
    }, name);
    // The screen ends two pixels short of a chunk.
    const picture = await look(190, 100);
    expect(pixelAt(picture, 319, 90), name).toEqual(pixelAt(picture, 160, 90));
  }
});

test('the halves of a split screen keep their sprites from frame to frame', async () => {
  const objects = [20, 600].map((x) => ({ id: x, gid: 4, x, y: 40, width: 16, height: 16 }));
  const mapAt = () => map(40, [objectLayer(objects)]);
  const { page, look } = await gameOf(open, 'pixi', paintedWorld({ mapAt }));
  await look(0, 0);
  const counts = await page.evaluate(() => {
    const sprites = new Set();
    const count = () => [...sprites].filter((sprite) => !sprite.destroyed).length;
    for (const x of [0, 500, 0, 500, 0, 500]) {
      game.peek(x, 0);
      for (const sprite of game.view.layer('Things').children) sprites.add(sprite);
    }
    const inSplit = count();
    for (let frame = 0; frame < 4; frame++) game.peek(500, 0);
    return { made: sprites.size, inSplit, afterwards: count() };
  });
  expect(counts).toEqual({ made: 2, inSplit: 2, afterwards: 1 });
});

/** Plays frames that each render once at every x, or the interface alone for `null`. Counts uploads. */
function uploadsOfFrames({ places, clear, isPaused }) {
  const { app, view, world } = game;
  const { gl } = app.renderer;
  const panel = new PIXI.Container();
  let uploads = 0;
  // Sprites have a buffer of their own, but this world has none.
  for (const name of ['bufferData', 'bufferSubData']) {
    gl[name] = (...args) => ++uploads && WebGL2RenderingContext.prototype[name].apply(gl, args);
  }
  return Array.from({ length: 40 }, () => {
    uploads = 0;
    if (!isPaused) world.update(16);
    for (const [index, x] of places.entries()) {
      if (x !== null) view.root.x = -x;
      app.renderer.render({
        container: x === null ? panel : app.stage,
        clear: clear ?? index === 0,
      });
    }
    return uploads;
  });
}

async function wideGame(app) {
  const mapAt = () => map(200, [tileLayer(200, () => 1)]);
  const { page, look } = await gameOf(open, 'pixi', paintedWorld({ size: 200, mapAt }), { app });
  await look(0, 0);
  return page;
}

test.each([
  ['two halves', { places: [600, 1600] }],
  ['two that each clear the screen', { places: [600, 1600], clear: true }],
  ['four quarters and an interface', { places: [600, 1100, 1600, 2100, null] }],
  ['a world and an interface', { places: [600, null] }],
  ['two halves of a paused game', { places: [600, 1600], isPaused: true }],
])('renders to the screen in one frame upload their tiles once: %s', async (_, frame) => {
  const page = await wideGame();
  const [first, ...later] = await page.evaluate(uploadsOfFrames, frame);
  expect(first).toBe(frame.places.filter((x) => x !== null).length);
  expect(later).toEqual(Array(39).fill(0));
});

test.each([
  { isPaused: false, useBackBuffer: false },
  { isPaused: true, useBackBuffer: false },
  { isPaused: false, useBackBuffer: true },
])('tiles that no render sees are freed: %j', async ({ isPaused, useBackBuffer }) => {
  const page = await wideGame({ useBackBuffer });
  await page.evaluate(uploadsOfFrames, { places: [600, 1600], isPaused });
  await page.evaluate(uploadsOfFrames, { places: [600], isPaused });
  const [onReturn] = await page.evaluate(uploadsOfFrames, { places: [600, 1600], isPaused });
  expect(onReturn).toBe(1);
});

/** Two players, of whom one has gone into a cellar. Each space has a floor and a crate. */
async function gameInTwoSpaces() {
  const roomOf = (floor, crate) =>
    map(40, [
      tileLayer(40, () => floor),
      objectLayer([{ id: 1, gid: crate, x: 16, y: 32, width: 16, height: 16 }]),
    ]);
  const files = { ...paintedWorld({ mapAt: () => roomOf(1, 2) }), 'maps/in.tmj': roomOf(2, 3) };
  const { page } = await open(folderWith(files), { engine: 'pixi' });
  await page.evaluate(async () => {
    const { openWorld, pixiView, tiled } = zonekit;
    const app = await createApp();
    const view = pixiView(app);
    const source = [tiled('land.world'), tiled('maps/in.tmj', { name: 'cellar' })];
    const world = await openWorld({ source, view });
    for (const space of world.spaces) world.observe({ x: 0, y: 0, width: 160, height: 180, space });
    await world.settled();
    window.game = { app, view, world };
  });
  return page;
}

/** Plays frames that show each of the spaces in a half of the screen. Counts uploads of tiles. */
function splitFrames(spaces) {
  const { app, view, world } = game;
  const { gl } = app.renderer;
  let uploads = 0;
  for (const name of ['bufferData', 'bufferSubData']) {
    gl[name] = (...args) => {
      // A sprite's buffers are far smaller.
      if (args.some((data) => data?.byteLength > 4096)) uploads++;
      WebGL2RenderingContext.prototype[name].apply(gl, args);
    };
  }
  const counts = Array.from({ length: 5 }, () => {
    uploads = 0;
    world.update(16);
    for (const [index, space] of spaces.entries()) {
      view.space = space;
      view.root.x = 160 * index;
      app.renderer.render({ container: app.stage, clear: index === 0 });
    }
    return uploads;
  });
  return { counts, url: app.canvas.toDataURL() };
}

test('the halves of a split screen can show two spaces, which keep their tiles', async () => {
  const page = await gameInTwoSpaces();
  const { counts, url } = await page.evaluate(splitFrames, ['main', 'cellar']);
  const colors = [5, 20, 165, 180].map((x) => pixelAt(decodeDataUrl(url), x, 20));
  expect(colors).toEqual([COLORS[1], COLORS[2], COLORS[2], COLORS[3]]);
  expect(counts).toEqual([2, 0, 0, 0, 0]);

  await page.evaluate(splitFrames, ['main']);
  const onReturn = await page.evaluate(splitFrames, ['main', 'cellar']);
  expect(onReturn.counts).toEqual([1, 0, 0, 0, 0]);
});

test('a paused game that never clears the screen frees tiles too', async () => {
  const page = await wideGame();
  await page.evaluate(() => {
    game.app.renderer.background.clearBeforeRender = false;
  });
  const uploads = [];
  for (const x of [600, 1600, 600]) {
    const frame = { places: [x], isPaused: true, clear: false };
    uploads.push((await page.evaluate(uploadsOfFrames, frame))[0]);
  }
  expect(uploads).toEqual([1, 1, 1]);
});
