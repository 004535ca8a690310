import { expect, test } from 'vitest';
import { decodeDataUrl, useBrowser } from '../support/browser.js';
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
