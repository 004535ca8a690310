// Whatever moves a Phaser camera, a loaded zone is on show in the first frame that reaches it.
import { expect, test } from 'vitest';
import { useBrowser } from '../support/browser.js';
import { paintedWorld } from '../support/painted-world.js';
import { gameOf } from '../support/views.js';

const { open } = useBrowser();

/**
 * The manual's first program, on two zones that meet at x = 640, with a hero in the first. `setUp`
 * runs in the page, and may give what the scene's `update()` does `before` and `after` the world's.
 */
async function gameWith(setUp) {
  const { page } = await gameOf(open, 'phaser', paintedWorld({ columns: 2 }));
  await page.evaluate(() => {
    const { scene } = game.app;
    const hero = scene.physics.add.existing(engine.whiteBox(game.app).setPosition(400, 320));
    const camera = scene.cameras.main.centerOn(400, 320);
    Object.assign(window, game, { scene, hero, camera });
    window.observer = view.observe(camera, { id: 'camera' });
  });
  await page.evaluate(`void (window.moves = (${setUp})())`);
  await page.evaluate(async () => {
    await world.settled();
    scene.sys.sceneUpdate = (_time, delta) => {
      moves?.before?.();
      world.update(delta);
      moves?.after?.();
    };
  });
  return page;
}

/** Steps uneven frames, and says of each what the screen and the second zone were like. */
function play(page, frames = 40) {
  return page.evaluate((frames) => {
    const { width, height } = app.canvas;
    const copy = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
    return Array.from({ length: frames }, (_, frame) => {
      engine.draw(app, [17, 9, 25][frame % 3]);
      copy.clearRect(0, 0, width, height);
      copy.drawImage(app.canvas, 0, 0);
      const { data } = copy.getImageData(0, 0, width, height);
      return {
        barePixels: data.filter((value, at) => at % 4 === 3 && value === 0).length,
        isInSight: camera.getWorldPoint(width, 0).x > 640,
        isAttached: world.zones.get('maps/1_0').state === 'attached',
      };
    });
  }, frames);
}

function expectNoBareFrame(frames) {
  expect(frames.some(({ isInSight }) => isInSight)).toBe(true);
  expect(frames.map(({ barePixels }) => barePixels).filter(Boolean)).toEqual([]);
}

const FORESEEN = {
  'follows a body': () => {
    camera.startFollow(hero);
    hero.body.setVelocityX(310);
  },
  'follows a body with lerp and an offset': () => {
    camera.startFollow(hero, true, 0.1, 0.1, -20, 0);
    hero.body.setVelocityX(310);
  },
  'follows a body with a deadzone and zoom': () => {
    camera.setZoom(2).startFollow(hero, false, 0.5).setDeadzone(40, 40);
    hero.body.setVelocityX(410);
  },
  'follows a body that darts off from the border': () => {
    camera.startFollow(hero.setX(480));
    hero.body.setVelocityX(900);
  },
  'follows a sprite that jumps': () => {
    camera.startFollow(hero);
    return { before: () => hero.setX(900) };
  },
  'follows an entity that jumps': () => {
    const entity = world.spawn('Hero', { x: 400, y: 320, outlivesZones: true });
    view.show(entity, hero);
    camera.startFollow(hero);
    return { before: () => entity.moveTo(900, 320) };
  },
  'pans away from what it follows': () => void camera.startFollow(hero).pan(700, 320, 2000),
  'the scene moves before it updates the world': () => ({ before: () => (camera.scrollX += 7) }),
};

test.each(Object.keys(FORESEEN))(
  'a zone attaches in just the frame that it comes into sight of a camera that %s',
  async (kind) => {
    const frames = await play(await gameWith(FORESEEN[kind]));
    expectNoBareFrame(frames);
    expect(frames.filter(({ isAttached, isInSight }) => isAttached !== isInSight)).toEqual([]);
  },
);

const UNFORESEEN = {
  shakes: () => {
    Math.random = () => 0;
    camera.setZoom(2).centerOn(540, 320).shake(300, 0.05);
  },
  'the scene moves after it updates the world': () => ({ after: () => (camera.scrollX += 7) }),
  'the scene zooms out after it updates the world': () => ({ after: () => (camera.zoom -= 0.01) }),
  'follows a sprite that steps now and then, after the world’s update': () => {
    let frame = 0;
    camera.startFollow(hero);
    return { after: () => (hero.x += frame++ % 4 === 0 ? 16 : 0) };
  },
};

test.each(Object.keys(UNFORESEEN))('no frame lacks a zone under a camera that %s', async (kind) => {
  expectNoBareFrame(await play(await gameWith(UNFORESEEN[kind])));
});

const boxOf = (page) =>
  page.evaluate(() => [observer.x, observer.y, observer.width, observer.height]);

test('a camera’s bounds keep its observer from a zone that its target runs into', async () => {
  const page = await gameWith(() => {
    camera.setBounds(0, 0, 640, 640).startFollow(hero);
    hero.body.setVelocityX(600);
  });
  expect((await play(page)).filter(({ isAttached }) => isAttached)).toEqual([]);
  expect(await boxOf(page)).toEqual([320, 230, 320, 180]);
});

const LEFT_BEHIND = {
  'is destroyed': () => void hero.destroy(),
  'is replaced': () => view.show(entity, engine.whiteBox(app)),
};

test.each(Object.keys(LEFT_BEHIND))(
  'the observer stays with a camera whose target %s, while that one’s entity moves on',
  async (kind) => {
    const page = await gameWith(() => {
      window.entity = world.spawn('Hero', { x: 400, y: 320, outlivesZones: true });
      view.show(entity, hero);
      camera.startFollow(hero);
      return { before: () => hero.isDestroyed && entity.moveTo(entity.x + 100, 320) };
    });
    await play(page, 2);
    await page.evaluate(LEFT_BEHIND[kind]);
    const frames = await play(page, 6);
    expect(frames.filter(({ isAttached }) => isAttached)).toEqual([]);
    expect(await boxOf(page)).toEqual([240, 230, 320, 180]);
  },
);

test('a late jump does not widen the observer', async () => {
  const page = await gameWith(() => ({ after: () => camera.centerOn(200, 320) }));
  await play(page, 3);
  expect(await boxOf(page)).toEqual([40, 230, 320, 180]);
});

test('a shake leaves the observer’s middle where a save and a trip need it', async () => {
  const page = await gameWith(() => void camera.shake(200, 0.05));
  await play(page, 2);
  expect(await boxOf(page)).toEqual([224, 221, 352, 198]);
  await page.evaluate(() => {
    window.saved = world.snapshot();
    window.dark = Promise.withResolvers();
    const fade = () => dark.promise;
    observer.travel('maps/1_0', { at: { x: 900, y: 300 }, fade });
  });
  // The shake ends while the trip waits for its fade.
  await play(page, 20);
  await page.evaluate(() => dark.resolve());
  await play(page, 2);
  expect(await boxOf(page)).toEqual([740, 210, 320, 180]);
  await page.evaluate(() => Promise.all([world.restore(saved), world.settled()]).then(() => {}));
  await play(page, 1);
  expect(await boxOf(page)).toEqual([240, 230, 320, 180]);
});
