// The contract of the 2D views, for entities.
import { describe, expect, test } from 'vitest';
import { useBrowser } from '../support/browser.js';
import {
  COLORS,
  map,
  objectLayer,
  paintedWorld,
  TILESET,
  tileLayer,
} from '../support/painted-world.js';
import { pixelAt, png } from '../support/png.js';
import { FLAT_ENGINES, gameOf } from '../support/views.js';

const { open } = useBrowser();
const WHITE = [255, 255, 255, 255];
const CLEAR = [0, 0, 0, 0];

const tile = (id, gid, x, y, height = 16) => ({ id, gid, x, y, width: 16, height });
const twoRows = (objectsByRow) =>
  paintedWorld({ rows: 2, mapAt: (_, row) => map(40, [objectLayer(objectsByRow[row])]) });

describe.each(FLAT_ENGINES)('%s', (engine) => {
  async function gameIn(files, options) {
    const { page, look } = await gameOf(open, engine, files, options);
    /** The colour at a point of the world, with that point in the middle of the screen. */
    const colorAt = async (x, y) => pixelAt(await look(x - 160, y - 90), 160, 90);
    return { page, colorAt };
  }

  test('entities of several images come into sight with no shader left to compile', async () => {
    const ids = [0, 1, 2];
    const tiles = ids.map((id) => ({ id, image: `${id}.png`, imagewidth: 16, imageheight: 16 }));
    const tilesets = [{ firstgid: 1, name: 'props', tilewidth: 16, tileheight: 16, tiles }];
    const props = ids.map((id) => tile(id + 1, id + 1, 100 + 130 * id, 600));
    const files = paintedWorld({ mapAt: () => map(40, [objectLayer(props)], { tilesets }) });
    for (const id of ids) files[`maps/${id}.png`] = png(16, 16, () => COLORS[id + 1]);
    const { page, colorAt } = await gameIn(files);
    await colorAt(0, 0);
    const programs = await page.evaluate(() => gpu.Program);
    for (const id of ids) expect(await colorAt(108 + 130 * id, 592)).toEqual(COLORS[id + 1]);
    expect(await page.evaluate(() => gpu.Program)).toBe(programs);
  });

  test.each([
    ['a drawn entity', () => game.world.entity('maps/0_0#1')],
    [
      'a spawned entity',
      () => {
        const hero = game.world.spawn('Hero', { x: 100, y: 0, outlivesZones: true });
        game.view.show(hero, engine.whiteBox(game.app));
        return hero;
      },
    ],
    [
      'the game’s own object',
      () => {
        const box = engine.whiteBox(game.app);
        engine.addTo(game.view.layer('Things'), box);
        return { moveTo: (x, y) => Object.assign(box, { x, y }) };
      },
    ],
  ])(
    '%s and a tall tree across a border sort by depth as in one zone',
    async (name, makePlayer) => {
      // The tree stands just inside the lower zone, and reaches 52 pixels into the upper one.
      const { page, colorAt } = await gameIn(
        twoRows([[tile(1, 3, 300, 300)], [tile(1, 1, 100, 12, 64)]]),
      );
      await colorAt(108, 630);
      const player = await page.evaluateHandle(makePlayer);
      const own = name === 'a drawn entity' ? COLORS[3] : WHITE;
      await player.evaluate((player) => player.moveTo(108, 636));
      expect([await colorAt(112, 630), await colorAt(120, 630)]).toEqual([COLORS[1], own]);
      await player.evaluate((player) => player.moveTo(108, 656));
      expect(await colorAt(112, 648)).toEqual(own);
    },
  );

  test('an entity is drawn where it moved to, in a zone with other tilesets, and not once destroyed', async () => {
    const mapAt = (column) =>
      column === 0 ? map(40, [objectLayer([tile(1, 2, 0, 16)])]) : map(40, [], { tilesets: [] });
    const { page, colorAt } = await gameIn(paintedWorld({ columns: 6, mapAt }), { cacheBytes: 0 });
    expect(await colorAt(8, 8)).toEqual(COLORS[2]);
    await page.evaluate(() => game.world.entity('maps/0_0#1').moveTo(3300, 16));
    expect(await colorAt(8, 8)).toEqual(CLEAR);
    await colorAt(1900, 8);
    await page.evaluate(() => game.world.update(5000));
    expect(await colorAt(3308, 8)).toEqual(COLORS[2]);
    await page.evaluate(() => game.world.entity('maps/0_0#1').destroy());
    expect(await colorAt(3308, 8)).toEqual(CLEAR);
  });

  test('a player is in front of a door on the same floor, and of one in a layer in file order', async () => {
    const heroAtDoor = (x) => [
      tile(x - 1, 1, x, 100),
      tile(x, 2, x, 100),
      { ...tile(x + 1, 3, x, 100), type: 'Hero' },
    ];
    const filed = objectLayer(heroAtDoor(200), { name: 'Filed', draworder: 'index' });
    const mapAt = () => map(40, [objectLayer(heroAtDoor(100)), filed]);
    const prefabs = { Hero: { components: [], outlivesZones: true } };
    const { colorAt } = await gameIn(paintedWorld({ mapAt }), { prefabs });
    expect([await colorAt(108, 92), await colorAt(208, 92)]).toEqual([COLORS[3], COLORS[3]]);
  });

  test('an entity is still drawn once it is made the player, and after that', async () => {
    const { page, colorAt } = await gameIn(twoRows([[tile(1, 2, 0, 16)], []]));
    await colorAt(8, 8);
    const makePlayer = (id) => {
      const [observer] = game.world.observers;
      observer.player = game.world.entity(id);
    };
    for (const id of ['maps/0_0#1', 'nobody']) {
      await page.evaluate(makePlayer, id);
      expect(await colorAt(8, 8)).toEqual(COLORS[2]);
    }
  });

  test('a player who stands still while its zone loads anew stays under the roof', async () => {
    const layers = [objectLayer([]), tileLayer(40, () => 2, { name: 'Roofs' })];
    const { page, colorAt } = await gameIn(paintedWorld({ mapAt: () => map(40, layers) }), {
      frameBudgetMs: 0,
    });
    await colorAt(8, 8);
    await page.evaluate(async () => {
      const { app, view, world } = game;
      view.show(world.spawn('Hero', { x: 0, y: 16, outlivesZones: true }), engine.whiteBox(app));
      const zone = world.zones.get('maps/0_0');
      let isBack = false;
      zone.reload();
      world.on('attached', () => (isBack = true));
      while (!isBack) {
        world.update(0);
        engine.draw(app);
        await new Promise((resolve) => setTimeout(resolve));
      }
    });
    expect(await colorAt(8, 8)).toEqual(COLORS[2]);
  });

  test('an entity can show another tile, whose image need not be loaded yet', async () => {
    const tiles = ['shut', 'open'].map((name, id) => ({ id, image: `../${name}.png` }));
    const tilesets = [{ firstgid: 1, name: 'chests', tilewidth: 16, tileheight: 16, tiles }];
    const files = paintedWorld({
      mapAt: () => map(40, [objectLayer([tile(1, 1, 0, 16)])], { tilesets }),
    });
    const art = { 'shut.png': png(16, 16, () => COLORS[1]), 'open.png': png(16, 16, () => WHITE) };
    const { page, colorAt } = await gameIn({ ...files, ...art });
    expect(await colorAt(8, 8)).toEqual(COLORS[1]);
    await page.evaluate(() => game.world.entity('maps/0_0#1').showTile(1));
    await expect.poll(() => colorAt(8, 8)).toEqual(WHITE);
  });

  test('the game’s display object replaces the tile, and is destroyed when its entity unloads', async () => {
    const mapAt = () => map(40, [objectLayer([tile(1, 2, 0, 16)])]);
    const { page, colorAt } = await gameIn(paintedWorld({ columns: 6, mapAt }));
    await page.evaluate(() => {
      window.boxes = {};
      game.world.on('spawned', (entity) => {
        boxes[entity.id] = engine.whiteBox(game.app);
        game.view.show(entity, boxes[entity.id]);
      });
    });
    expect(await colorAt(8, 8)).toEqual(WHITE);
    await colorAt(3308, 8);
    await page.evaluate(() => game.world.update(5000));
    expect(await colorAt(3208, 8)).toEqual(WHITE);
    expect(await page.evaluate(() => engine.isDestroyed(boxes['maps/0_0#1']))).toBe(true);
  });

  test('the game’s display object is hidden at a death, and lasts through the last hooks', async () => {
    const { page, colorAt } = await gameIn(twoRows([[tile(1, 2, 0, 16)], []]));
    await colorAt(8, 8);
    const result = await page.evaluate(() => {
      const { app, view, world, picture } = game;
      const orc = world.entity('maps/0_0#1');
      const stillborn = world.spawn('Arrow', { x: 8, y: 8 });
      const boxes = [orc, stillborn].map((entity) => {
        const box = engine.whiteBox(app);
        view.show(entity, box);
        return box;
      });
      const atDeath = [];
      orc.on('destroyed', () => atDeath.push(engine.isDestroyed(boxes[0])));
      picture();
      orc.destroy();
      stillborn.destroy();
      const dying = picture();
      world.update(16);
      const afterwards = boxes.map(engine.isDestroyed);
      const late = engine.whiteBox(app);
      view.show(orc, late);
      const isHidden = dying === picture();
      return { atDeath, afterwards, isHidden, isLateGone: engine.isDestroyed(late) };
    });
    expect(result).toEqual({
      atDeath: [false],
      afterwards: [true, true],
      isHidden: true,
      isLateGone: true,
    });
  });

  test('an object that went with its entity cannot be shown again, and the error says why', async () => {
    const { page, colorAt } = await gameIn(twoRows([[tile(1, 2, 0, 16)], []]));
    await colorAt(8, 8);
    const showAcrossRestore = page.evaluate(async () => {
      const { app, view, world } = game;
      const box = engine.whiteBox(app);
      view.show(world.entity('maps/0_0#1'), box);
      await world.restore(world.snapshot());
      view.show(world.entity('maps/0_0#1'), box);
    });
    await expect(showAcrossRestore).rejects.toThrow('for entity "maps/0_0#1" has been destroyed');
    expect(await colorAt(8, 8)).toEqual(COLORS[2]);
  });

  test('an atlas animation stands on the entity’s box, can be flipped, and ends with an event', async () => {
    // Aseprite gives all of a tag's frames one name, if it is told to name them by their tag.
    const frameAt = (x) => ({ filename: 'fall', frame: { x, y: 0, w: 8, h: 32 }, duration: 100 });
    const atlas = {
      frames: [frameAt(0), frameAt(8)],
      meta: {
        image: 'fall.png',
        frameTags: [{ name: 'fall', from: 0, to: 1, direction: 'forward' }],
      },
    };
    const files = twoRows([[tile(1, 2, 100, 100)], []]);
    const sheet = png(16, 32, (x) => [Math.floor(x / 4) * 50, 0, 0]);
    const { page, colorAt } = await gameIn({ ...files, 'fall.json': atlas, 'fall.png': sheet });
    await colorAt(100, 100);
    await page.evaluate(async () => {
      const tree = game.world.entity('maps/0_0#1');
      const atlas = await tree.zone.load('fall.json', zonekit.atlasLoader);
      tree.on('animationEnd', () => tree.stop());
      window.play = (flipX) => tree.play(atlas, 'fall', { loop: false, flipX });
      play(false);
    });
    const reds = async () => [(await colorAt(105, 69))[0], (await colorAt(110, 69))[0]];
    expect([await reds(), await colorAt(102, 95)]).toEqual([[0, 50], CLEAR]);
    await page.evaluate(() => game.world.update(100));
    expect(await reds()).toEqual([100, 150]);
    await page.evaluate(() => play(true));
    expect(await reds()).toEqual([150, 100]);
    await page.evaluate(() => game.world.update(100));
    expect(await colorAt(102, 95)).toEqual(COLORS[2]);
  });

  test('a page that its packer multiplied by alpha looks like one that it did not', async () => {
    const { page, colorAt } = await gameIn({
      ...twoRows([[tile(1, 2, 100, 100), tile(2, 2, 140, 100)], []]),
      'mist.atlas': ['straight', 'multiplied']
        .map((name, pma) => `${name}.png\npma: ${pma === 1}\n${name}\nbounds:0,0,16,16\nindex:0\n`)
        .join('\n'),
      'straight.png': png(16, 16, () => [255, 0, 0, 128]),
      'multiplied.png': png(16, 16, () => [128, 0, 0, 128]),
    });
    await colorAt(100, 100);
    await page.evaluate(async () => {
      const [first, second] = [1, 2].map((id) => game.world.entity(`maps/0_0#${id}`));
      const atlas = await first.zone.load('mist.atlas', zonekit.atlasLoader);
      first.play(atlas, 'straight');
      second.play(atlas, 'multiplied');
    });
    const straight = await colorAt(108, 92);
    expect(straight).not.toEqual(CLEAR);
    expect(await colorAt(148, 92)).toEqual(straight);
  });

  test('setTile redraws, with a tileset that the map had not used too', async () => {
    const spare = { ...TILESET, firstgid: 5, name: 'spare', image: '../spare.png' };
    const drawn = map(40, [tileLayer(40, () => 1)]);
    drawn.tilesets.push(spare);
    const files = {
      ...paintedWorld({ mapAt: () => drawn }),
      'spare.png': png(64, 16, () => WHITE),
    };
    const { page, colorAt } = await gameIn(files);
    await colorAt(8, 8);
    await page.evaluate(() => {
      const zone = game.world.zones.get('maps/0_0');
      zone.setTile(8, 8, 'Ground', { tileset: 'land', id: 2 });
      zone.setTile(24, 8, 'Ground', null);
      zone.setTile(40, 8, 'Ground', { tileset: 'spare', id: 0 });
      game.picture();
    });
    const row = async () => [
      await colorAt(8, 8),
      await colorAt(24, 8),
      await colorAt(40, 8),
      await colorAt(56, 8),
    ];
    await expect.poll(row).toEqual([COLORS[3], CLEAR, WHITE, COLORS[1]]);
    await page.evaluate(() => game.world.restore(game.world.snapshot()));
    expect(await row()).toEqual([COLORS[3], CLEAR, WHITE, COLORS[1]]);
  });

  test('tiles that are set and shown during an outage get their images once it is over', async () => {
    const tiles = ['shut', 'open', 'wall'].map((name, id) => ({ id, image: `../${name}.png` }));
    const drawn = map(40, [tileLayer(40, () => 0), objectLayer([tile(1, 5, 32, 16)])]);
    drawn.tilesets.push({ firstgid: 5, name: 'props', tilewidth: 16, tileheight: 16, tiles });
    const { page, colorAt } = await gameIn({
      ...paintedWorld({ mapAt: () => drawn }),
      'shut.png': png(16, 16, () => COLORS[1]),
      'open.png': png(16, 16, () => COLORS[2]),
      'wall.png': png(16, 16, () => COLORS[3]),
    });
    expect(await colorAt(40, 8)).toEqual(COLORS[1]);
    await page.route('**/*.png', (route) => route.abort());
    await page.evaluate(() => {
      window.codes = [];
      game.world.on('error', ({ code }) => codes.push(code));
      game.world.zones.get('maps/0_0').setTile(8, 8, 'Ground', { tileset: 'props', id: 2 });
      game.world.entity('maps/0_0#1').showTile(1);
      game.world.update(0);
    });
    await page.waitForFunction(() => codes.length === 2);
    await page.unroute('**/*.png');
    const row = async () => [await colorAt(8, 8), await colorAt(40, 8)];
    await expect.poll(row).toEqual([COLORS[3], COLORS[2]]);
    expect(await page.evaluate(() => codes)).toEqual(['network', 'network']);
  });
});
