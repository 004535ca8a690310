// What only Phaser has: cameras, depths, scenes and game objects. Arcade is in arcade.test.js.
import { expect, test } from 'vitest';
import { BLENDS } from '../../src/content/blend.ts';
import { decodeDataUrl, useBrowser } from '../support/browser.js';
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
const CLEAR = [0, 0, 0, 0];

/** `colorsAfter` runs a function in the page, lets the world catch up, and reads points of the screen. */
async function gameIn(files, options) {
  const { page, look } = await gameOf(open, 'phaser', files, options);
  await page.evaluate(() => Object.assign(window, game, { scene: game.app.scene }) && undefined);
  async function colorsAfter(change, ...points) {
    await page.evaluate(change);
    const url = await page.evaluate(async () => {
      engine.draw(app);
      await world.settled();
      return picture();
    });
    return points.map(([x, y]) => pixelAt(decodeDataUrl(url), x, y));
  }
  return { page, look, colorsAfter };
}

const chest = { id: 1, gid: 3, x: 96, y: 112, width: 16, height: 16 };
const withChest = (column) =>
  map(40, [tileLayer(40, () => 1 + (column % 2)), objectLayer([chest])]);
const [GREEN, BLUE, RED] = [COLORS[1], COLORS[2], COLORS[3]];

test.each(['pan', 'own move'])('a zone shows in the first frame of a camera’s %s', async (kind) => {
  const { page } = await gameIn(paintedWorld({ columns: 2 }));
  const url = await page.evaluate(async (kind) => {
    const camera = scene.cameras.main;
    view.observe(camera);
    await world.settled();
    const update = () => world.update(16);
    if (kind === 'pan') {
      camera.pan(640, 90, 1);
      scene.sys.sceneUpdate = update;
    } else {
      scene.sys.sceneUpdate = () => camera.centerOn(640, 90);
      scene.events.on('postupdate', update);
    }
    engine.draw(app, 16);
    return app.canvas.toDataURL();
  }, kind);
  expect(pixelAt(decodeDataUrl(url), 319, 90)).toEqual(GREEN);
});

test('a trip holds against a game that aims at its hero after the scene’s update', async () => {
  const { page } = await gameIn(paintedWorld({ columns: 8 }));
  const seen = await page.evaluate(async () => {
    const camera = scene.cameras.main;
    const observer = view.observe(camera, { player: 'Hero' });
    observer.travel('maps/0_0', { at: { x: 160, y: 90 } });
    await world.settled();
    const hero = engine.whiteBox(app);
    view.show(observer.player, hero);
    world.zones.get('maps/5_0').pin();
    await world.settled();
    scene.sys.sceneUpdate = () => world.update(16);
    scene.events.on('postupdate', () => camera.centerOn(hero.x, hero.y));
    const trip = observer.travel('maps/5_0', { at: { x: 3500, y: 300 } });
    for (let frame = 0; frame < 100 && trip.state !== 'arrived'; frame++) engine.draw(app, 16);
    return [trip.state, observer.x + 160, camera.midPoint.x];
  });
  expect(seen).toEqual(['arrived', 3500, 3500]);
});

test('a game can destroy all in its scene, with a layer that has a depth among it', async () => {
  const { page } = await gameIn(paintedWorld({ mapAt: withChest }));
  const left = await page.evaluate(async () => {
    view.observe(scene.cameras.main);
    view.layer('Ground').setDepth(-1);
    await world.settled();
    engine.draw(app);
    let hasEnded = false;
    world.on('disposing', () => (hasEnded = true));
    scene.sys.sceneUpdate = () => {
      for (const object of [...scene.children.list]) object.destroy();
    };
    engine.draw(app);
    engine.draw(app);
    return [hasEnded, scene.children.length];
  });
  expect(left).toEqual([true, 0]);
});

test('destroying only a layer that has a depth is a clear error', async () => {
  const { colorsAfter } = await gameIn(paintedWorld({}));
  await colorsAfter(() => void view.layer('Ground').setDepth(-1));
  await expect(colorsAfter(() => view.layer('Ground').destroy())).rejects.toThrow(
    'the layer "Ground" belongs to the view',
  );
});

test('a camera is an observer through zoom, rotation, a shake, a trip and bounds', async () => {
  const { page, colorsAfter } = await gameIn(paintedWorld({ columns: 8, mapAt: withChest }));
  const box = () =>
    page.evaluate(() => [observer.x, observer.y, observer.width, observer.height].map(Math.round));
  const start = () => {
    window.observer = view.observe(scene.cameras.main);
  };
  expect(await colorsAfter(start, [95, 104], [96, 104])).toEqual([GREEN, RED]);

  // A quarter turn clockwise puts what is to the right below.
  const turn = () => void scene.cameras.main.setZoom(0.5).setAngle(90).centerOn(600, 320);
  expect(await colorsAfter(turn, [160, 109], [160, 110], [268, 162])).toEqual([GREEN, BLUE, RED]);
  expect(await box()).toEqual([420, 0, 360, 640]);

  const travel = () => {
    scene.cameras.main.setZoom(2).setAngle(0);
    engine.draw(app);
    observer.travel('maps/7_0', { at: { x: 7 * 640 + 104, y: 104 } });
  };
  expect(await colorsAfter(travel, [143, 90], [144, 90])).toEqual([BLUE, RED]);
  expect(await box()).toEqual([7 * 640 + 24, 59, 160, 90]);

  const shake = () => {
    scene.cameras.main
      .setZoom(1)
      .centerOn(7 * 640, 104)
      .shake(1000, 0.05);
    window.random = Math.random;
    Math.random = () => 1;
  };
  const shaken = await colorsAfter(shake, [175, 90], [176, 90], [271, 99], [272, 99]);
  expect(shaken).toEqual([GREEN, BLUE, BLUE, RED]);

  const leftsInUpdate = await page.evaluate(() => {
    const lefts = [];
    scene.events.once('update', () => lefts.push(observer.x));
    scene.cameras.main.resetFX().setBounds(0, 0, 640, 640).setScroll(2000, 0);
    engine.draw(app);
    return lefts;
  });
  expect(leftsInUpdate).toEqual([320]);

  const attachedInRooms = await page.evaluate(async () => {
    Math.random = random;
    world.dispose();
    const next = await startGame('land.world', { app, policy: zonekit.rooms() });
    const camera = scene.cameras.main.removeBounds().setZoom(0.25);
    const observer = next.view.observe(camera, { id: 'camera' });
    // As in the manual.
    next.world.on('entered', ({ bounds }) => {
      const room = new Phaser.Geom.Rectangle(bounds.x, bounds.y, bounds.width, bounds.height);
      const width = Math.max(room.width, camera.displayWidth);
      const height = Math.max(room.height, camera.displayHeight);
      camera.setBounds(room.centerX - width / 2, room.centerY - height / 2, width, height);
    });
    async function attachedAfter(change) {
      await Promise.all([change, next.world.settled()]);
      engine.draw(app);
      await next.world.settled();
      const zones = [...next.world.zones.values()];
      return zones.filter(({ state }) => state === 'attached').map(({ id }) => id);
    }
    const start = await attachedAfter(observer.travel('maps/1_0'));
    next.world.checkpoint();
    const away = await attachedAfter(observer.travel('maps/5_0'));
    return [start, away, await attachedAfter(next.world.respawn())];
  });
  expect(attachedInRooms).toEqual([['maps/1_0'], ['maps/5_0'], ['maps/1_0']]);
});

test('each of several cameras streams and draws its own part, less what it ignores', async () => {
  const { page, colorsAfter } = await gameIn(paintedWorld({ columns: 8, mapAt: withChest }));
  const points = [
    [10, 10],
    [100, 100],
    [170, 10],
    [260, 100],
  ];
  const split = () => {
    view.observe(scene.cameras.main.setSize(160, 180));
    window.second = scene.cameras.add(160, 0, 160, 180).setScroll(7 * 640, 0);
    view.observe(second);
    window.kept = () => view.layer('Things').list;
  };
  expect(await colorsAfter(split, ...points)).toEqual([GREEN, RED, BLUE, RED]);
  const areKept = await page.evaluate(() => {
    const before = [...kept()];
    engine.draw(app);
    return before.map((object) => kept().includes(object));
  });
  expect(areKept).toEqual([true, true]);

  const filter = () => void second.filters.internal.addColorMatrix();
  expect(await colorsAfter(filter, ...points)).toEqual([GREEN, RED, BLUE, RED]);
  const ignoreLayer = () => void second.ignore(view.layer('Ground'));
  expect(await colorsAfter(ignoreLayer, ...points)).toEqual([GREEN, RED, CLEAR, RED]);
  const ignoreAll = () => void scene.cameras.main.ignore(view.root);
  expect(await colorsAfter(ignoreAll, ...points)).toEqual([CLEAR, CLEAR, CLEAR, RED]);

  await colorsAfter(() => void scene.cameras.remove(second));
  expect(await page.evaluate(() => [...world.observers].length)).toBe(1);
});

test('a texture that draws the root or a layer has what is in its own sight, which no camera has seen', async () => {
  const { page, colorsAfter } = await gameIn(paintedWorld({ mapAt: withChest }));
  await page.evaluate(async () => {
    view.observe(scene.cameras.main.setScroll(300, 400));
    await world.settled();
  });
  const snapshot = () => {
    const texture = scene.add.renderTexture(300, 400, 320, 180).setOrigin(0);
    texture.draw(view.root).render();
  };
  expect(await colorsAfter(snapshot, [100, 104])).toEqual([RED]);

  const ofLayer = () => {
    window.texture = scene.children.last;
    texture.clear().draw(view.layer('Things')).render();
  };
  expect.soft(await colorsAfter(ofLayer, [100, 104])).toEqual([RED]);
  const ofHiddenRoot = () => void texture.clear().draw(view.root.setVisible(false)).render();
  expect.soft(await colorsAfter(ofHiddenRoot, [90, 104], [100, 104])).toEqual([GREEN, RED]);
  const ofAnotherSpace = () => {
    view.space = 'cellar';
    texture.clear().draw(view.root).render();
  };
  expect.soft(await colorsAfter(ofAnotherSpace, [90, 104], [100, 104])).toEqual([CLEAR, CLEAR]);
  expect.soft(await page.evaluate(() => view.layer('Things').length)).toBe(0);

  const steadyFrames = await page.evaluate(() => {
    view.space = undefined;
    const things = view.layer('Things');
    const other = scene.add.renderTexture(0, 0, 16, 16);
    other.camera.setScroll(500, 500);
    const drawBoth = () => {
      other.clear().draw([view.root, things, things, things]).render();
      texture.clear().draw(view.root).render();
      engine.draw(app);
    };
    drawBoth();
    const [image] = things.list;
    let removals = 0;
    image.on('removedfromscene', () => removals++);
    drawBoth();
    drawBoth();
    return { removals, isDestroyed: image.isDestroyed };
  });
  expect.soft(steadyFrames).toEqual({ removals: 0, isDestroyed: false });

  const ofTwoSpacesInAFrame = () => {
    texture.draw(view.root.setVisible(true)).render();
    view.space = 'cellar';
    texture.clear().draw(view.root).render();
  };
  expect.soft(await colorsAfter(ofTwoSpacesInAFrame, [100, 104])).toEqual([CLEAR]);

  const asMask = () => {
    view.space = undefined;
    view.root.setVisible(false);
    scene.cameras.main.setScroll(0, 0);
    window.sheet = scene.add.rectangle(160, 90, 320, 180, 0xffffff).enableFilters();
    sheet.filters.external.addMask(view.layer('Things'));
  };
  expect.soft(await colorsAfter(asMask, [90, 104], [100, 104])).toEqual([CLEAR, WHITE]);

  const afterAnError = () => {
    sheet.destroy();
    const faulty = view.layer('Ground').add(scene.add.extern());
    faulty.render = () => {
      throw new Error('a fault in the game');
    };
    try {
      scene.add.renderTexture(0, 0, 16, 16).draw(view.root).render();
    } catch {
      faulty.destroy();
    }
    view.layer('Ground').setDepth(1);
  };
  expect.soft(await colorsAfter(afterAnError, [90, 104])).toEqual([CLEAR]);
});

test('tiles keep in step with sprites under a camera that rounds, on a half pixel too', async () => {
  const mapAt = () => map(40, [tileLayer(40, () => 4), objectLayer([chest])]);
  const { look } = await gameIn(paintedWorld({ mapAt }), { app: { pixelArt: true } });
  const whole = await look(20, 20);
  for (const at of [19.51, 20.49, 20.5]) {
    expect((await look(at, at)).data.equals(whole.data), `at ${at}`).toBe(true);
  }
});

test('the root and each layer take a depth among the scene’s objects, and the root can fade', async () => {
  const { colorsAfter } = await gameIn(paintedWorld({ mapAt: withChest }));
  const points = [
    [90, 104],
    [100, 104],
  ];
  const add = () => {
    view.observe();
    scene.add.rectangle(96, 104, 16, 16, 0xffffff).setDepth(5);
  };
  expect(await colorsAfter(add, ...points)).toEqual([WHITE, WHITE]);
  const lift = () => void view.layer('Things').setDepth(6);
  expect(await colorsAfter(lift, ...points)).toEqual([WHITE, RED]);
  const sink = () => void view.root.setDepth(7);
  expect(await colorsAfter(sink, ...points)).toEqual([GREEN, GREEN]);
  const fade = () => void view.root.setAlpha(0.2).enableFilters().filters.internal.addColorMatrix();
  expect((await colorsAfter(fade, [5, 5]))[0][3]).toBe(51);
  const hide = () => void view.root.setVisible(false);
  expect(await colorsAfter(hide, ...points, [5, 5])).toEqual([WHITE, WHITE, CLEAR]);
});

test('an entity’s game object is an ordinary Image, and each follows the other', async () => {
  const gradient = () => map(40, [objectLayer([{ ...chest, gid: 4 }])]);
  const files = { ...paintedWorld({ mapAt: gradient }), 'other.png': png(1, 1, () => RED) };
  const { page, look, colorsAfter } = await gameIn(files);
  await look(0, 0);
  const [top, bottom] = [
    [32, 16, 128, 255],
    [32, 224, 128, 255],
  ];
  const move = () => {
    window.entity = world.entity('maps/0_0#1');
    window.image = view.objectOf(entity).setPosition(200, 50);
  };
  expect(await colorsAfter(move, [202, 35], [202, 48])).toEqual([top, bottom]);
  const state = () => page.evaluate(() => [image.type, entity.x, entity.y, image.x, image.y]);
  expect(await state()).toEqual(['Image', 200, 50, 200, 50]);

  const filter = () => {
    entity.moveTo(20, 16);
    image.enableFilters().filters.internal.addColorMatrix();
  };
  expect(await colorsAfter(filter, [22, 1], [22, 14])).toEqual([top, bottom]);
  expect(await state()).toEqual(['Image', 20, 16, 20, 16]);
  const crop = () => void image.setCrop(0, 8, 16, 8);
  expect(await colorsAfter(crop, [22, 1], [22, 14])).toEqual([CLEAR, bottom]);

  const hits = await page.evaluate(() => {
    image.setInteractive();
    engine.draw(app);
    const hitsAt = (x, y) =>
      scene.input.manager.hitTest({ x, y }, [image], scene.cameras.main).length;
    return [hitsAt(28, 8), hitsAt(12, 8)];
  });
  expect(hits).toEqual([1, 0]);
  const exactHits = await page.evaluate(() => {
    const isHit = scene.input.makePixelPerfect();
    return [
      isHit({}, 8, 8, image),
      scene.textures.getPixel(2, 1, image.texture.key, image.frame.name)?.green,
    ];
  });
  expect.soft(exactHits).toEqual([true, top[1]]);

  const textureAfterALoad = await page.evaluate(async () => {
    image.setTexture('__WHITE');
    await entity.zone.load('other.png');
    engine.draw(app);
    return image.texture.key;
  });
  expect.soft(textureAfterALoad).toBe('__WHITE');
  expect(await colorsAfter(() => image.destroy(), [22, 14])).toEqual([CLEAR]);
});

test('the game’s scale and angle hold while a trimmed animation plays and turns', async () => {
  const frameOf = (x, w) => ({
    frame: { x, y: 0, w, h: 8 },
    spriteSourceSize: { x: 8 - w, y: 0 },
    sourceSize: { w: 16, h: 8 },
  });
  const { page, look, colorsAfter } = await gameIn({
    ...paintedWorld({ mapAt: () => map(40, [objectLayer([chest])]) }),
    'boss.json': {
      frames: { run1: frameOf(0, 4), run2: frameOf(4, 6) },
      meta: { image: 'boss.png' },
    },
    'boss.png': png(10, 8, (x) => (x < 4 ? RED : BLUE)),
  });
  await look(0, 0);
  const grow = async () => {
    window.boss = world.spawn('Boss', { x: 100, y: 100 });
    window.atlas = await boss.zone.load('boss.json', zonekit.atlasLoader);
    boss.play(atlas, 'run');
    view.objectOf(boss).setScale(4);
  };
  expect(await colorsAfter(grow, [85, 70], [83, 70])).toEqual([RED, CLEAR]);
  expect(await colorsAfter(() => world.update(100), [77, 70], [75, 70])).toEqual([BLUE, CLEAR]);
  const turn = () => boss.play(atlas, 'run', { flipX: true });
  expect(await colorsAfter(turn, [122, 70], [125, 70])).toEqual([BLUE, CLEAR]);
  await page.evaluate(() => void view.objectOf(boss).setAngle(180));
  expect(await colorsAfter(() => world.update(100), [85, 130], [83, 130])).toEqual([RED, CLEAR]);
});

test('texture() gives an upright texture that goes with its asset, and text objects draw', async () => {
  const text = { text: 'MMMM', color: '#ffffff', pixelsize: 40, bold: true, halign: 'right' };
  const note = { id: 1, x: 0, y: 100, width: 320, height: 60, text };
  const files = paintedWorld({ mapAt: () => map(40, [objectLayer([note])]) });
  const flag = png(4, 4, (_, y) => (y < 2 ? RED : BLUE));
  const { page, look, colorsAfter } = await gameIn(
    { ...files, 'flag.png': flag },
    { view: { text: true } },
  );
  const picture = await look(0, 0);
  const inked = Array.from({ length: 320 }, (_, x) => x).filter((x) => pixelAt(picture, x, 125)[3]);
  expect([inked[0] > 120, inked.at(-1) > 305]).toEqual([true, true]);

  const show = async () => {
    window.texture = view.texture(await world.zones.get('maps/0_0').load('flag.png'));
    window.flag = scene.add.image(2, 2, texture);
  };
  expect(await colorsAfter(show, [1, 0], [1, 3])).toEqual([RED, BLUE]);
  const isKept = await page.evaluate(() => {
    flag.destroy();
    world.dispose();
    return scene.textures.exists(texture.key);
  });
  expect(isKept).toBe(false);
});

test('every blend mode holds on an opaque canvas, in a camera that covers a part of it', async () => {
  const [under, over] = [
    [200, 90, 30],
    [50, 150, 220],
  ];
  const modes = Object.keys(BLENDS);
  const stripe = (mode, at) =>
    tileLayer(40, (column) => (column === at ? 2 : 0), { name: mode, mode, opacity: 0.6 });
  const files = paintedWorld({
    mapAt: () => map(40, [tileLayer(40, () => 1), ...modes.map(stripe)]),
  });
  const sheet = png(64, 16, (x) => (x < 16 ? under : over));
  const { colorsAfter } = await gameIn(
    { ...files, 'art/land.png': sheet },
    { app: { transparent: false, antialias: true } },
  );
  const inset = () => void view.observe(scene.cameras.main.setViewport(40, 20, 260, 100));
  const colors = await colorsAfter(inset, ...modes.map((_, at) => [48 + at * 16, 25]));
  const shares = [under, over].map((color) => color.map((value) => value / 255));
  const errors = modes.map((mode, at) => {
    const mixed = BLENDS[mode](...shares).map(
      (share, channel) => share * 153 + under[channel] * 0.4,
    );
    return [
      mode,
      Math.max(...mixed.map((value, channel) => Math.abs(value - colors[at][channel]))),
    ];
  });
  expect(errors.filter(([, error]) => error > 2)).toEqual([]);
});

test('a scene that restarts disposes its world, with all of it there to save, and leaks nothing', async () => {
  const { page } = await gameIn(paintedWorld({ columns: 3, mapAt: busyMap }));
  const { rounds, errors } = await page.evaluate(async () => {
    const { game: phaser } = app;
    const listeners = (emitter) =>
      emitter.eventNames().map((name) => [name, emitter.listenerCount(name)]);
    const rounds = [];
    const errors = [];
    for (let round = 0; round < 3; round++) {
      const { view, world } = round === 0 ? window : await startGame('land.world', { app });
      let saved;
      world.on('error', (error) => errors.push(error.stack));
      world.on('disposing', () => {
        saved = JSON.stringify(world.snapshot());
      });
      view.observe(scene.cameras.main.setScroll(500, 460), { id: 'the camera' });
      await world.settled();
      const objects = [...world.zones.values()].flatMap((zone) =>
        [...zone.entities].map((entity) => view.objectOf(entity)),
      );
      view.addCollider(
        objects.map((object) => scene.physics.add.existing(object).setInteractive()),
      );
      view.layer('Things').setDepth(3);
      const drawn = picture();
      scene.scene.restart();
      engine.draw(app);
      engine.draw(app);
      rounds.push({
        drawn,
        isSaved: saved.includes('the camera'),
        alive: [objects.filter((object) => !object.isDestroyed).length, scene.children.length],
        gpu: { ...gpu },
        textures: phaser.textures.getTextureKeys(),
        arrays: phaser.renderer.glVAOWrappers.length,
        listeners: [scene.events, phaser.renderer, phaser.events]
          .map(listeners)
          .map(Object.fromEntries),
      });
    }
    return { rounds, errors };
  });
  expect(errors).toEqual([]);
  expect(rounds[0]).toMatchObject({ isSaved: true, alive: [0, 0], textures: [] });
  expect(rounds[2]).toEqual(rounds[0]);
  await expect.poll(() => page.workers().length).toBe(0);
});

test('a world that ends leaves the game’s objects in the scene, and destroying the root ends it', async () => {
  const { colorsAfter, page } = await gameIn(paintedWorld({ mapAt: withChest }));
  const add = () => {
    view.observe();
    view.layer('Ground').add(scene.add.rectangle(8, 8, 16, 16, 0xffffff));
  };
  expect(await colorsAfter(add, [8, 8], [24, 8])).toEqual([WHITE, GREEN]);
  const url = await page.evaluate(() => {
    world.dispose();
    return picture();
  });
  expect([8, 24].map((x) => pixelAt(decodeDataUrl(url), x, 8))).toEqual([WHITE, CLEAR]);

  await page.evaluate(async () => {
    const next = await startGame('land.world', { app });
    await next.look(0, 0);
    next.view.root.destroy();
    engine.draw(app);
  });
  await expect.poll(() => page.workers().length).toBe(0);
});

test('a scene that shuts down while its world opens fails the opening, and stops the worker', async () => {
  const { page } = await gameIn(paintedWorld({}));
  const messages = await page.evaluate(async () => {
    const opening = startGame('land.world', { app });
    scene.scene.stop();
    engine.draw(app);
    const late = startGame('land.world', { app });
    return Promise.all([opening, late].map((start) => start.catch((error) => error.message)));
  });
  expect(messages).toEqual([
    expect.stringContaining('shut down before the world opened'),
    expect.stringContaining('needs a scene that has started'),
  ]);
  await expect.poll(() => page.workers().length).toBe(0);
});

test('a hidden root hides the player too, after the layer that it was in has gone', async () => {
  const mapAt = (column) => map(40, column === 0 ? [objectLayer([])] : []);
  const { page, look } = await gameIn(paintedWorld({ columns: 6, mapAt }));
  await page.evaluate(() => {
    view.show(world.spawn('Hero', { x: 0, y: 16, outlivesZones: true }), engine.whiteBox(app));
  });
  await look(0, 0);
  await page.evaluate(() => void view.root.setVisible(false));
  await look(3300, 0);
  const colors = await page.evaluate(async () => {
    world.update(5000);
    await world.settled();
    const hidden = peek(0, 0);
    view.root.setVisible(true);
    return [hidden, peek(0, 0)];
  });
  expect(colors.map((url) => pixelAt(decodeDataUrl(url), 8, 8))).toEqual([CLEAR, WHITE]);
});

test('a scene that shuts down while a save is restored fails the opening', async () => {
  const { page } = await gameIn(paintedWorld({}));
  const message = await page.evaluate(() => {
    const shutDown = () => {
      scene.scene.stop();
      engine.draw(app);
    };
    const plugins = [{ start: () => queueMicrotask(shutDown) }];
    const opening = startGame('land.world', { app, plugins, restore: world.snapshot() });
    return opening.then(
      () => 'opened',
      (error) => error.message,
    );
  });
  expect(message).toContain('has been disposed');
});

test.each([
  [
    'an Image that focuses on the camera',
    {},
    () => view.objectOf(entity).setFiltersFocusContext(true),
  ],
  [
    'a Container in a layer with parallax',
    { parallaxx: 0.5, parallaxy: 0.5 },
    () => view.show(entity, scene.add.container(0, 0, [engine.whiteBox(app)])),
  ],
])('a filter leaves an entity in its place: %s', async (_, fields, setUp) => {
  const mapAt = () => map(40, [objectLayer([chest], fields)]);
  const { page, look } = await gameIn(paintedWorld({ mapAt }));
  await look(20, 30);
  await page.evaluate(
    () => Object.assign(window, { entity: world.entity('maps/0_0#1') }) && undefined,
  );
  await page.evaluate(`void (${setUp})()`);
  const plain = await look(20, 30);
  await page.evaluate(
    () => void view.objectOf(entity).enableFilters().filters.internal.addColorMatrix(),
  );
  expect(plain.data.filter((value, at) => at % 4 === 3 && value === 255)).toHaveLength(16 * 16);
  expect((await look(20, 30)).data.equals(plain.data)).toBe(true);
  expect(await page.evaluate(() => [entity.x, entity.y])).toEqual([96, 112]);
});

test('an observer waits while its camera’s zoom is 0', async () => {
  const { page } = await gameIn(paintedWorld({}));
  const widths = await page.evaluate(() => {
    const camera = scene.cameras.main;
    const observer = view.observe(camera);
    return [0, 2].map((zoom) => {
      camera.zoom = zoom;
      engine.draw(app);
      return observer.width;
    });
  });
  expect(widths).toEqual([320, 160]);
});
