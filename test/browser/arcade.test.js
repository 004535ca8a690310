import { join } from 'node:path';
import { expect, test } from 'vitest';
import { bake } from '../../src/tools/bake/bake.ts';
import { decodeDataUrl, useBrowser } from '../support/browser.js';
import { folderWith } from '../support/folder.js';
import { map, objectLayer, paintedWorld, TILESET, tileLayer } from '../support/painted-world.js';
import { pixelAt, png } from '../support/png.js';
import { gameOf } from '../support/views.js';

const { open } = useBrowser();
const SOLID = { properties: [{ name: 'solid', type: 'bool', value: true }] };
const FLOOR = 20 * 16;

/** In the page, `box` makes a body by its top left corner, and `run` steps the scene, undrawn. */
async function gameIn(files) {
  const { page, look } = await gameOf(open, 'phaser', files);
  await page.evaluate(() => {
    Object.assign(window, game, { scene: game.app.scene });
    window.box = (x, y, size = 10) =>
      scene.physics.add.existing(scene.add.zone(x, y, size, size).setOrigin(0));
    window.run = (frames, each) => {
      for (let frame = 0; frame < frames; frame++) {
        each?.();
        app.game.headlessStep(0, 1000 / 60);
      }
    };
  });
  return { page, look };
}

const walls = (gidAt) => tileLayer(40, gidAt, SOLID);

test('a body slides over the seams of tiles, chunks and zones, and stops at a wall', async () => {
  // Uneven from below, so that the floor is made of many shapes. The wall is in the second zone.
  const mapAt = (zone) =>
    map(40, [
      walls((column, row) =>
        Number((row >= 20 && row <= 20 + (column % 3)) || (zone === 1 && column === 5)),
      ),
    ]);
  const { page, look } = await gameIn(paintedWorld({ columns: 2, mapAt }));
  await look(450, 200);
  const result = await page.evaluate((floor) => {
    const hero = box(450, floor - 10);
    const hits = [];
    view.addCollider(hero, (object) => hits.push(object === hero));
    hero.body.setGravityY(3000);
    const track = [];
    run(150, () => {
      track.push([hero.x, hero.y]);
      hero.body.setVelocityX(120);
    });
    const blocked = { ...hero.body.blocked };

    const ball = box(660, 100);
    const group = scene.add.group([ball]);
    const collider = view.addCollider(group);
    ball.body.setBounce(0.5).setVelocityX(9000);
    run(1);
    const bounced = [ball.x, ball.body.velocity.x];
    collider.active = false;
    ball.body.setVelocityX(6000);
    run(1);
    return { track, hits, blocked, bounced, through: ball.x };
  }, FLOOR);
  const expected = Array.from({ length: 150 }, (_, at) => [
    Math.min(710, 450 + 2 * at),
    FLOOR - 10,
  ]);
  expect(result.track).toEqual(expected);
  expect(result.hits.length).toBeGreaterThanOrEqual(150);
  expect(result.hits).not.toContain(false);
  expect(result).toMatchObject({
    blocked: { down: true, right: true, left: false },
    bounced: [710, -4500],
    through: 810,
  });
});

test('a body that grows in a corner, or in a low tunnel, stays on the floor and walks on', async () => {
  const isWall = (column, row) => row === 20 || column === 0 || (row === 18 && column >= 10);
  const mapAt = () => map(40, [walls((column, row) => Number(isWall(column, row)))]);
  const { page, look } = await gameIn(paintedWorld({ mapAt }));
  await look(0, 200);
  const places = await page.evaluate((floor) => {
    return [16, 220].map((x) => {
      const { body } = box(x, floor - 10);
      view.addCollider(body.gameObject);
      body.setGravityY(900).setSize(14, 22).setOffset(-2, -10);
      run(30);
      run(20, () => body.setVelocityY(-60));
      run(120, () => body.setVelocityX(-120));
      return [body.x, body.bottom].map(Math.round);
    });
  }, FLOOR);
  expect(places).toEqual([
    [16, FLOOR],
    [16, FLOOR],
  ]);
});

test('a body lands and walks on crates, and pushes one to a wall, though its other collider came first', async () => {
  const mapAt = () => map(40, [walls((column, row) => Number(row === 20 || column === 20))]);
  const { page, look } = await gameIn(paintedWorld({ mapAt }));
  await look(100, 200);
  const seen = await page.evaluate((floor) => {
    const heroes = [box(100, 110, 16), box(270, floor - 16, 16)];
    const crates = [100, 116, 295].map((x) => box(x, floor - 16, 16));
    scene.physics.add.collider(heroes, crates);
    for (const object of [...heroes, ...crates]) {
      object.body.setGravityY(900);
      view.addCollider(object);
    }
    const [falling, pushing] = heroes.map(({ body }) => body);
    run(120, () => pushing.setVelocityX(400));
    const gap = crates[2].body.left - pushing.right;
    let framesInAir = 0;
    run(16, () => {
      if (!falling.touching.down) framesInAir++;
      falling.setVelocityX(60);
    });
    // Games tell a stomp from a bump by the first, and set off a jump pad by the second.
    const walker = box(50, floor - 10);
    walker.body.setGravityY(900);
    view.addCollider(walker);
    let inOverlap;
    scene.physics.add.overlap(walker, box(50, floor - 10), ({ body }) => {
      inOverlap = { vy: body.velocity.y, isTouchingDown: body.touching.down };
    });
    run(2);
    return {
      inOverlap,
      bottom: Math.round(falling.bottom),
      gap: Math.abs(Math.round(gap)),
      framesInAir,
      crateXs: crates.map(({ x }) => Math.round(x)),
    };
  }, FLOOR);
  expect(seen).toEqual({
    inOverlap: { vy: 0, isTouchingDown: true },
    bottom: FLOOR - 16,
    gap: 0,
    framesInAir: 0,
    crateXs: [100, 116, 304],
  });
});

test('a platform carries its rider up to a thin wall, and not through it', async () => {
  const polyline = [0, 100].map((y) => ({ x: 0, y }));
  const mapAt = () => map(40, [objectLayer([{ id: 1, x: 300, y: 50, polyline, ...SOLID }])]);
  const { page, look } = await gameIn(paintedWorld({ mapAt }));
  await look(100, 0);
  const seen = await page.evaluate(() => {
    const [platform, rider] = [box(200, 110, 200), box(270, 100)];
    platform.body.setImmovable(true).setVelocityX(400);
    rider.body.setGravityY(900);
    const listeners = () => scene.physics.world.listenerCount('worldstep');
    const before = listeners();
    const collider = view.addCollider(rider);
    scene.physics.add.collider(platform, rider);
    run(10);
    const { right, blocked } = rider.body;
    const stopped = { right, isBlocked: blocked.right };
    collider.destroy();
    run(1);
    return { ...stopped, listenersLeft: listeners() - before };
  });
  expect(seen).toEqual({ right: 299.5, isBlocked: true, listenersLeft: 0 });
});

test('callbacks teleport a body past a wall, and hear of walls once a step while they are on', async () => {
  const mapAt = () => map(40, [walls((column, row) => Number(row === 20 || column === 20))]);
  const { page, look } = await gameIn(paintedWorld({ mapAt }));
  await look(100, 200);
  const seen = await page.evaluate((floor) => {
    // In one step a body meets the floor, and a ram pushes it at the wall.
    function afterRam(onRam, gravity = 900) {
      const [hero, ram] = [box(309, floor - 10), box(298, floor - 12)];
      hero.body.setGravityY(gravity);
      ram.body.setImmovable(true).setVelocityX(360);
      let calls = 0;
      const collider = view.addCollider(hero, () => calls++);
      scene.physics.add.collider(ram, hero, () => onRam(hero.body, collider));
      run(1);
      const end = { x: hero.x, vy: Math.round(hero.body.velocity.y), calls };
      for (const object of [hero, ram]) object.destroy();
      return end;
    }
    return {
      pushed: afterRam(() => {}),
      pushedInAir: afterRam(() => {}, 0),
      teleported: afterRam((body) => body.position.set(500, 100)),
      resetInWall: afterRam((body) => body.setCircle(5).reset(314, 100)),
      resetAndThrown: afterRam((body) => {
        body.reset(100, 100);
        body.setVelocityY(50);
      }),
      destroyed: afterRam((_, collider) => collider.destroy(), 0),
    };
  }, FLOOR);
  expect(seen).toEqual({
    pushed: { x: 310, vy: 0, calls: 1 },
    pushedInAir: { x: 310, vy: 0, calls: 1 },
    teleported: { x: 500, vy: 0, calls: 1 },
    resetInWall: { x: 314, vy: 0, calls: 1 },
    resetAndThrown: { x: 100, vy: 50, calls: 1 },
    destroyed: { x: 314, vy: 0, calls: 0 },
  });
});

test('a body passes through a platform with the side that checkCollision switches off', async () => {
  const mapAt = () => map(40, [walls((_, row) => Number(row === 17 || row === 20))]);
  const { page, look } = await gameIn(paintedWorld({ mapAt }));
  await look(0, 200);
  const bottoms = await page.evaluate((floor) => {
    const { body } = box(50, floor - 10);
    view.addCollider(body.gameObject);
    function bottomAfter(frames, speed, sides) {
      Object.assign(body.checkCollision, sides);
      run(frames, () => body.setVelocityY(speed));
      return Math.round(body.bottom);
    }
    return {
      climbing: bottomAfter(42, -60, { up: false }),
      resting: bottomAfter(5, 0),
      above: bottomAfter(20, -60),
      landed: bottomAfter(30, 60),
      dropped: bottomAfter(30, 60, { down: false }),
    };
  }, FLOOR);
  expect(bottoms).toEqual({ climbing: 278, resting: 278, above: 258, landed: 272, dropped: 302 });
});

test('ground holds only while its zone is attached, and follows edits and solid entities', async () => {
  const crate = { id: 1, gid: 2, x: 200, y: 200, width: 16, height: 16, ...SOLID };
  const mapAt = () => map(40, [walls((_, row) => Number(row === 20)), objectLayer([crate])]);
  const { page, look } = await gameIn(paintedWorld({ columns: 2, mapAt }));
  await page.evaluate(() => {
    window.drop = (x) => {
      const stone = box(x, 0);
      view.addCollider(stone);
      stone.body.setVelocityY(3000);
      run(10);
      return stone.y + 10;
    };
    drop(0);
  });
  const drops = (...xs) => page.evaluate((xs) => xs.map(drop), xs);
  await look(0, 200);
  expect(await drops(18, 203, 700)).toEqual([FLOOR, 184, 510]);
  await page.evaluate(() => {
    world.zones.get('maps/0_0').setTile(18, 320, 'Ground', null);
    world.entity('maps/0_0#1').destroy();
  });
  await look(500, 200);
  expect(await drops(18, 203, 700)).toEqual([510, FLOOR, FLOOR]);
  await look(0, 200);
  await page.evaluate(() => [world.update(5000), world.settled()][1]);
  expect(await drops(700)).toEqual([510]);
});

test('an entity that has stopped a body follows moveTo, showTile and its solid property', async () => {
  const crate = { id: 1, gid: 1, x: 200, y: 200, width: 16, height: 16, ...SOLID };
  const mapAt = () => map(40, [walls((_, row) => Number(row === 20)), objectLayer([crate])]);
  const lowerHalf = objectLayer([{ id: 1, x: 0, y: 8, width: 16, height: 8 }]);
  const tileset = { ...TILESET, tiles: [{ id: 1, objectgroup: lowerHalf }] };
  const { page, look } = await gameIn({ ...paintedWorld({ mapAt }), 'art/land.tsj': tileset });
  await look(0, 200);
  const bottoms = await page.evaluate(() => {
    const entity = world.entity('maps/0_0#1');
    function bottomAfter(change) {
      change?.();
      const { body } = box(203, 0);
      view.addCollider(body.gameObject);
      body.setVelocityY(3000);
      run(10);
      return body.bottom;
    }
    return {
      atFirst: bottomAfter(),
      moved: bottomAfter(() => entity.moveTo(entity.x, entity.y + 20)),
      halved: bottomAfter(() => entity.showTile(1)),
      opened: bottomAfter(() => Object.assign(entity.props, { solid: false })),
    };
  });
  expect(bottoms).toEqual({ atFirst: 184, moved: 204, halved: 212, opened: FLOOR });
});

test('an entity’s body waits while its zone is not attached, and then takes the entity along', async () => {
  const crate = { id: 1, gid: 2, x: 20, y: 100, width: 16, height: 16, ...SOLID };
  const mapAt = () => map(40, [walls((_, row) => Number(row === 20)), objectLayer([crate])]);
  const { page, look } = await gameIn(paintedWorld({ columns: 2, mapAt }));
  await page.evaluate(() => {
    world.on('spawned', (entity) => {
      const object = scene.physics.add.existing(view.objectOf(entity));
      object.body.setGravityY(2000);
      view.addCollider(object);
    });
  });
  const heights = () =>
    page.evaluate(() => {
      run(60);
      return [0, 1].map((zone) => Math.round(world.entity(`maps/${zone}_0#1`).y));
    });
  await look(0, 200);
  expect(await heights()).toEqual([FLOOR, 100]);
  await look(500, 200);
  expect(await heights()).toEqual([FLOOR, FLOOR]);
});

test('a body or input that the game switches off while its entity is paused stays off', async () => {
  const gates = [1, 2].map((id) => ({ id, gid: 2, x: 20 * id, y: 100, width: 16, height: 16 }));
  const mapAt = () => map(40, [objectLayer(gates)]);
  const { page, look } = await gameIn(paintedWorld({ columns: 2, mapAt }));
  await look(0, 0);
  await page.evaluate(() => {
    window.gates = [...world.zones.get('maps/1_0').entities].map((entity) =>
      scene.physics.add.existing(view.objectOf(entity)).setInteractive(),
    );
    run(1);
    gates[0].disableInteractive().body.setEnable(false);
  });
  await look(500, 0);
  const switches = await page.evaluate(() =>
    gates.map(({ body, input }) => [body.enable, input.enabled]),
  );
  expect(switches).toEqual([
    [false, false],
    [true, true],
  ]);
});

test('a body keeps its own move when moveTo nudges its entity, and none when that puts it somewhere', async () => {
  const { page, look } = await gameIn(paintedWorld({}));
  await look(0, 0);
  const places = await page.evaluate(() => {
    const step = 1000 / 60;
    // Each body goes 2 pixels left and 1 down in a step.
    function placeAfter(frames, frameMs, move) {
      const entity = world.spawn('Hero', { x: 99, y: 100 });
      const object = box(0, 0);
      view.show(entity, object);
      world.update(0);
      engine.draw(app, step);
      // The first of a run of nudges.
      entity.moveTo(100, 100);
      engine.draw(app, step);
      object.body.setVelocity(-120, 60);
      scene.sys.sceneUpdate = () => move(entity, object.body);
      for (let frame = 0; frame < frames; frame++) engine.draw(app, frameMs);
      return [entity.x, entity.y, object.x, object.y].map(Math.round);
    }
    const blow = (entity) => entity.moveTo(entity.x + 1, entity.y);
    return {
      blown: placeAfter(10, step, blow),
      blownBetweenSteps: placeAfter(10, step / 2, blow),
      clamped: placeAfter(10, step, (entity) => entity.moveTo(Math.max(100, entity.x), entity.y)),
      snapped: placeAfter(1, step, (entity, body) => [body.stop(), entity.moveTo(96, 104)]),
      sentAway: placeAfter(1, step, (entity) => entity.moveTo(200, 100)),
    };
  });
  expect(places).toEqual({
    blown: [90, 110, 90, 110],
    blownBetweenSteps: [100, 105, 100, 105],
    clamped: [98, 110, 98, 110],
    snapped: [96, 104, 96, 104],
    sentAway: [200, 100, 200, 100],
  });
});

test('a falling body that one short moveTo helps onto a ledge stands on it', async () => {
  const mapAt = () => map(40, [walls((column, row) => Number(column >= 10 && row === 20))]);
  const { page, look } = await gameIn(paintedWorld({ mapAt }));
  await look(0, 200);
  const place = await page.evaluate((floor) => {
    const entity = world.spawn('Hero', { x: 150, y: floor - 13 });
    const object = box(0, 0);
    view.show(entity, object);
    view.addCollider(object);
    world.update(0);
    object.body.setVelocityY(300);
    run(1);
    scene.events.once('update', () => entity.moveTo(153, floor - 10));
    run(10);
    return [object.x, object.y];
  }, FLOOR);
  expect(place).toEqual([153, FLOOR - 10]);
});

test('the player’s body waits for its ground through a restore, and a trip that releases first', async () => {
  const mapAt = () => map(40, [walls((_, row) => Number(row === 20))]);
  const { page, look } = await gameIn(paintedWorld({ columns: 6, mapAt }));
  await look(0, 200);
  const heights = await page.evaluate(async (floor) => {
    world.on('spawned', (entity) => {
      const object = box(0, 0);
      object.body.setGravityY(2000);
      view.show(entity, object);
      view.addCollider(object);
    });
    const [observer] = world.observers;
    observer.player = world.spawn('Hero', { id: 'hero', x: 20, y: 300, outlivesZones: true });
    const at = { x: 3300, y: floor - 10 };
    const heights = [];
    for (const start of [
      () => {},
      () => world.restore(world.snapshot()),
      () => observer.travel('maps/5_0', { at, releaseFirst: true }),
    ]) {
      start();
      // No download can end within this task.
      run(60, () => world.update(1000 / 60));
      heights.push(world.entity('hero').y);
      await world.settled();
      run(5);
      heights.push(world.entity('hero').y);
    }
    return heights;
  }, FLOOR);
  expect(heights).toEqual(Array(6).fill(FLOOR - 10));
});

/** A floor in every zone, and a falling body for each entity that is spawned. */
async function gameWithFallingBodies() {
  const mapAt = () => map(40, [walls((_, row) => Number(row === 20))]);
  const { page, look } = await gameIn(paintedWorld({ columns: 3, mapAt }));
  await look(0, 200);
  await page.evaluate(() => {
    world.on('spawned', (entity) => {
      const object = box(0, 0);
      object.body.setGravityY(2000);
      view.show(entity, object);
      view.addCollider(object);
    });
  });
  return page;
}

test('a saved player’s body waits in its loaded zone while the first trip fades', async () => {
  const page = await gameWithFallingBodies();
  const seen = await page.evaluate(async (floor) => {
    const [first] = world.observers;
    first.dispose();
    const options = { x: 0, y: 200, width: 320, height: 180, id: 'camera', player: 'Hero' };
    const before = world.observe(options);
    before.travel('maps/0_0', { at: { x: 20, y: floor - 10 } });
    await world.settled();
    const save = world.snapshot();
    before.dispose();
    await world.restore(save);

    const dark = Promise.withResolvers();
    const camera = world.observe({ ...options, fade: () => dark.promise });
    camera.travel();
    const { player } = camera;
    while (player.zone.state === 'unloaded') {
      world.update(0);
      await new Promise((resolve) => setTimeout(resolve));
    }
    run(60, () => world.update(1000 / 60));
    const fading = [player.zone.state, player.y];
    dark.resolve();
    await world.settled();
    run(5);
    return [fading, [player.zone.state, player.y]];
  }, FLOOR);
  expect(seen).toEqual([
    ['loaded', FLOOR - 10],
    ['attached', FLOOR - 10],
  ]);
});

test('what outlives zones waits in a loaded zone that is out of sight', async () => {
  const page = await gameWithFallingBodies();
  const seen = await page.evaluate(async (floor) => {
    const pet = world.spawn('Pet', { x: 900, y: floor - 10, outlivesZones: true });
    await world.settled();
    run(60, () => world.update(1000 / 60));
    return [pet.zone.state, pet.y];
  }, FLOOR);
  expect(seen).toEqual(['loaded', FLOOR - 10]);
});

test('a body that falls or runs at a zone which is not there waits for its floor or wall', async () => {
  const isWall = (column, row) => column === 0 || row === 0;
  const mapAt = () => map(40, [walls((column, row) => Number(isWall(column, row)))]);
  const { page, look } = await gameIn(paintedWorld({ columns: 2, rows: 2, mapAt }));
  await look(100, 100);
  await page.evaluate(async () => {
    window.add = (x, y, outlivesZones) => {
      const [entity, object] = [world.spawn('Thing', { x, y, outlivesZones }), box(0, 0)];
      view.show(entity, object);
      view.addCollider(object);
      return object.body;
    };
    // Slow frames, each of three steps.
    window.play = () => {
      for (let frame = 0; frame < 20; frame++) {
        app.game.headlessStep(0, 50);
        world.update(50);
      }
    };
    window.crate = add(200, 400, false).setGravityY(2000);
    play();
    world.refresh(['maps/1_0', 'maps/0_1'].map((id) => world.zones.get(id).file));
    world.update(0);
    window.falling = add(300, 400, true).setGravityY(2000);
    window.running = add(400, 300, true).setVelocityX(600);
    // No download can end within this task.
    play();
  });
  await look(500, 550);
  const ends = await page.evaluate(() => {
    play();
    return [crate.bottom, falling.bottom, running.right].map(Math.round);
  });
  expect(ends).toEqual([640, 640, 640]);
});

test('a player that waits for a zone keeps its speed, until it accelerates another way', async () => {
  const mapAt = () => map(40, [walls(() => 0)]);
  const { page, look } = await gameIn(paintedWorld({ columns: 2, mapAt }));
  await look(100, 100);
  const seen = await page.evaluate(() => {
    world.refresh([world.zones.get('maps/1_0').file]);
    world.update(0);
    const steer = (...turn) => {
      const object = box(0, 0);
      view.show(world.spawn('Hero', { x: 500, y: 200, outlivesZones: true }), object);
      const body = object.body.setMaxVelocity(300).setAccelerationX(900);
      // No download can end within this task.
      run(60, () => world.update(1000 / 60));
      const { x, y, right } = body;
      const waiting = { isAtBorder: right > 625 && right <= 640, speed: body.velocity.x };
      body.setAcceleration(...turn);
      run(20, () => world.update(1000 / 60));
      return { ...waiting, went: [Math.sign(body.x - x), Math.sign(body.y - y)] };
    };
    return [steer(900, 0), steer(-900, 0), steer(0, 900)];
  });
  const waiting = { isAtBorder: true, speed: 300 };
  expect(seen).toEqual([
    { ...waiting, went: [0, 0] },
    { ...waiting, went: [-1, 0] },
    { ...waiting, went: [0, 1] },
  ]);
});

test('a collider takes groups in an array, and outlasts one of them', async () => {
  const mapAt = () => map(40, [walls((_, row) => Number(row === 20))]);
  const { page, look } = await gameIn(paintedWorld({ mapAt }));
  await look(0, 200);
  const bottoms = await page.evaluate(() => {
    const [hero, enemy, gone] = [box(0, 200), box(50, 200), scene.add.group()];
    view.addCollider([hero, scene.add.group([enemy]), gone]);
    gone.destroy();
    for (const { body } of [hero, enemy]) body.setVelocityY(3000);
    run(10);
    return [hero.body.bottom, enemy.body.bottom];
  });
  expect(bottoms).toEqual([FLOOR, FLOOR]);
});

test('an entity goes on following its object after the game has destroyed the body', async () => {
  const { page, look } = await gameIn(paintedWorld({}));
  await look(100, 100);
  const x = await page.evaluate(() => {
    const [entity, object] = [world.spawn('Thing', { x: 100, y: 100 }), box(0, 0)];
    view.show(entity, object);
    world.update(0);
    run(2);
    object.body.destroy();
    run(2);
    object.x = 150;
    run(1);
    return entity.x;
  });
  expect(x).toBe(150);
});

test('a static body goes as far as its entity, on a Container and on a turned object', async () => {
  const { page, look } = await gameIn(paintedWorld({}));
  await look(0, 0);
  const seen = await page.evaluate(() => {
    const objects = [scene.add.container().setSize(16, 16), scene.add.zone(0, 0, 16).setAngle(90)];
    const entities = objects.map((object) => {
      const entity = world.spawn('Platform', { x: 50, y: 50 });
      view.show(entity, scene.physics.add.existing(object, true));
      return entity;
    });
    world.update(0);
    for (const entity of entities) entity.moveTo(150, 100);
    run(1);
    const found = scene.physics.overlapRect(142, 92, 1, 1, false, true);
    return found.map(({ x, y, center }) => [x, y, center.x, center.y]);
  });
  expect(seen).toEqual(Array(2).fill([142, 92, 150, 100]));
});

test('a body that Arcade does not move stays on its object, though that is in a wall', async () => {
  const mapAt = () => map(40, [walls((column) => Number(column === 5))]);
  const { page, look } = await gameIn(paintedWorld({ mapAt }));
  await look(0, 0);
  const xs = await page.evaluate(() => {
    const saw = box(75, 50);
    saw.body.moves = false;
    view.addCollider(saw);
    run(1);
    return [saw.x, saw.body.x];
  });
  expect(xs).toEqual([75, 75]);
});

test('the player walks on the floor of a room that is in sight, and meets no wall of one under that', async () => {
  const mapAt = (zone) => map(40, [walls((_, row) => Number(zone === 1 || row === 7))]);
  const files = paintedWorld({ columns: 3, mapAt });
  files['land.world'].maps[2].x = 640;
  const { page } = await gameIn(files);
  const seen = await page.evaluate(async () => {
    world.dispose();
    Object.assign(window, await startGame('land.world', { policy: zonekit.rooms() }));
    window.scene = app.scene;
    world.observe({ x: 400, y: 0, width: 320, height: 180 });
    const hero = world.spawn('Hero', { x: 630, y: 90, outlivesZones: true });
    await world.settled();
    const object = box(0, 0);
    view.show(hero, object);
    view.addCollider(object);
    object.body.setVelocityX(60).setGravityY(900);
    run(60, () => world.update(1000 / 60));
    return [hero.zone.state, Math.floor(hero.x / 10), Math.round(hero.y)];
  });
  expect(seen).toEqual(['loaded', 68, 102]);
});

test('an entity that a callback destroys takes no part in a slow frame’s further steps', async () => {
  const { page, look } = await gameIn(paintedWorld({}));
  await look(0, 0);
  const pickups = await page.evaluate(() => {
    const coin = world.spawn('Coin', { x: 50, y: 50 });
    const object = box(0, 0);
    view.show(coin, object);
    world.update(0);
    let pickups = 0;
    scene.physics.add.overlap(box(50, 50), object, () => {
      pickups++;
      coin.destroy();
    });
    app.game.headlessStep(0, 60);
    return pickups;
  });
  expect(pickups).toBe(1);
});

test('an entity’s body waits for the page that it is on', async () => {
  const data = Array.from({ length: 256 }, (_, at) => Number(at >= 240));
  const chunks = [0, 6400].map((x) => ({ x, y: 0, width: 16, height: 16, data }));
  const crate = { id: 1, gid: 2, x: 102_420, y: 100, width: 16, height: 16 };
  const layers = [
    tileLayer(16, () => 0, { data: undefined, chunks, ...SOLID }),
    objectLayer([crate]),
  ];
  const folder = folderWith(paintedWorld({ mapAt: () => map(16, layers, { infinite: true }) }));
  await bake(join(folder, 'land.world'), join(folder, 'out'));
  const { page } = await open(folder, { engine: 'phaser' });
  const heights = await page.evaluate(async () => {
    const { app, view, world, look } = await startGame('out/');
    world.on('spawned', (entity) => {
      const object = app.scene.physics.add.existing(view.objectOf(entity));
      object.body.setGravityY(2000);
      view.addCollider(object);
    });
    const heights = [];
    for (const x of [0, 102_400]) {
      await look(x, 100);
      for (let frame = 0; frame < 60; frame++) app.game.headlessStep(0, 1000 / 60);
      heights.push(Math.round(world.entity('maps/0_0#1').y));
    }
    return heights;
  });
  expect(heights).toEqual([100, 240]);
});

test('a body under direct control goes to its entity, and on a trip, past a wall', async () => {
  const mapAt = () => map(40, [walls((column) => Number(column === 5))]);
  const { page, look } = await gameIn(paintedWorld({ mapAt }));
  await look(0, 0);
  const xs = await page.evaluate(async () => {
    const [hero, object] = [world.spawn('Hero', { x: 20, y: 20 }), box(300, 20)];
    object.body.setDirectControl();
    view.show(hero, object);
    view.addCollider(object);
    const [observer] = world.observers;
    observer.player = hero;
    run(2, () => world.update(0));
    const start = hero.x;
    observer.travel('maps/0_0', { at: { x: 200, y: 20 } });
    await world.settled();
    run(3);
    return [start, hero.x];
  });
  expect(xs).toEqual([20, 200]);
});

test('a body under direct control that something else has stopped goes no further', async () => {
  const mapAt = () => map(40, [walls((column) => Number(column === 16 || column === 20))]);
  const { page, look } = await gameIn(paintedWorld({ mapAt }));
  await look(0, 0);
  const xs = await page.evaluate(() => {
    const [inTwoColliders, inBounds, inWall] = [box(300, 20), box(300, 60), box(312, 80)];
    for (const { body } of [inTwoColliders, inBounds, inWall]) body.setDirectControl();
    scene.physics.world.setBounds(0, 0, 315, 100);
    inBounds.body.setCollideWorldBounds();
    view.addCollider([inTwoColliders, inBounds, inWall]);
    view.addCollider([inTwoColliders, inWall]);
    run(2);
    inTwoColliders.x += 80;
    inBounds.x += 80;
    run(1);
    return [inTwoColliders.body.x, inBounds.body.x, inWall.body.x];
  });
  expect(xs).toEqual([310, 305, 310]);
});

test('a collider goes with its object, its group or its world', async () => {
  const crate = { id: 1, gid: 2, x: 20, y: 100, width: 16, height: 16 };
  const mapAt = () => map(40, [objectLayer([crate])]);
  const { page, look } = await gameIn(paintedWorld({ mapAt }));
  await look(0, 0);
  const counts = await page.evaluate(async () => {
    const group = scene.add.group([box(0, 0)]);
    view.addCollider(group);
    view.addCollider(box(0, 0));
    view.addCollider(scene.physics.add.existing(view.objectOf(world.entity('maps/0_0#1'))));
    const counts = [];
    for (const end of [
      () => {},
      () => world.restore(world.snapshot()),
      () => group.destroy(),
      () => world.dispose(),
    ]) {
      await end();
      run(3);
      counts.push(scene.physics.world.colliders.getActive().length);
    }
    return counts;
  });
  expect(counts).toEqual([3, 2, 1, 0]);
});

test('an L-shaped tile stops a body at its picture, in all eight orientations', async () => {
  const isInL = (x, y) => x < 4 || (y >= 12 && x < 10);
  const corners = [
    [0, 0],
    [4, 0],
    [4, 12],
    [10, 12],
    [10, 16],
    [0, 16],
  ];
  const outline = { id: 1, x: 0, y: 0, polygon: corners.map(([x, y]) => ({ x, y })) };
  const tiles = [{ id: 0, objectgroup: objectLayer([outline]) }];
  const gidAt = (column, row) =>
    row === 1 && column % 2 && column < 16 ? 1 + (column >> 1) * 2 ** 29 : 0;
  const { page, look } = await gameIn({
    ...paintedWorld({ mapAt: () => map(40, [tileLayer(40, gidAt)]) }),
    'art/land.tsj': { ...TILESET, tiles },
    'art/land.png': png(64, 16, (x, y) => [0, 0, 0, isInL(x, y) ? 255 : 0]),
  });
  await look(0, 0);
  const { url, stops } = await page.evaluate(() => {
    // A pixel-wide body down each column of the picture, and another up it.
    const probes = [
      [0, 600],
      [47, -600],
    ].flatMap(([y, speed]) =>
      Array.from({ length: 256 }, (_, x) => box(x, y, 1).body.setVelocityY(speed).gameObject),
    );
    view.addCollider(probes);
    run(5);
    return {
      url: picture(),
      stops: probes.map(({ y, body }) => (body.velocity.y ? -1 : Math.round(y))),
    };
  });
  const picture = decodeDataUrl(url);
  const columns = Array.from({ length: 256 }, (_, x) =>
    Array.from({ length: 48 }, (_, y) => pixelAt(picture, x, y)[3] > 0),
  );
  const above = columns.map((column) => (column.includes(true) ? column.indexOf(true) - 1 : -1));
  const below = columns.map((column) =>
    column.includes(true) ? column.lastIndexOf(true) + 1 : -1,
  );
  expect(above.filter((y) => y >= 0)).toHaveLength(4 * 10 + 4 * 16);
  expect(stops).toEqual([...above, ...below]);
});
