// Plays examples/game by real input. Game time passes only in the player's errands.
import { build, preview } from 'vite';
import { onTestFinished } from 'vitest';
import { folderWith } from './folder.js';
import { installPilot } from './game-pilot.js';

/** No errand takes this much game time. */
const LONGEST_ERRAND_MS = 400_000;

/** Builds the game and serves it from a sub-path, behind any `middleware`. Gives its address. */
export async function serveGame(middleware) {
  const config = { root: 'examples/game', logLevel: 'error', build: { outDir: folderWith() } };
  await build(config);
  const configurePreviewServer = ({ middlewares }) =>
    void (middleware && middlewares.use(middleware));
  const plugins = [{ name: 'middleware', configurePreviewServer }];
  const server = await preview({ ...config, plugins, base: '/games/north/', preview: { port: 0 } });
  onTestFinished(() => server.close());
  return server.resolvedUrls.local[0];
}

export class Player {
  /** What the console has shown as errors. */
  errors = [];

  constructor(page) {
    this.page = page;
    // The test's own limit is the only one.
    page.setDefaultTimeout(0);
    page.on('console', (message) => message.type() === 'error' && this.errors.push(message.text()));
  }

  /** Presses a button of the title screen, and takes over the clock once the game shows. */
  async begin(button) {
    await this.page.getByRole('button', { name: button }).click();
    await this.takeOver();
  }

  async takeOver() {
    await this.page.getByRole('region', { name: 'Stock' }).waitFor();
    await this.page.evaluate(installPilot);
  }

  /** Walks, fights and takes doors until it is in a zone or, with `type`, beside such an entity there. */
  goTo(zoneId, type, reach) {
    return this.#run('goTo', { zoneId, type, reach });
  }

  /** Walks into a door of this room until that refuses. */
  tryDoor(name) {
    return this.#run('tryDoor', { name });
  }

  /** Walks into monsters unarmed, and waits to be back at the checkpoint. */
  async die() {
    await this.#run('fall');
    await this.#run('rise');
    await this.sitOutLoading();
  }

  async wait(ms) {
    await this.#run('wait', { untilMs: (await this.#now()) + ms });
  }

  async press(key) {
    await this.page.keyboard.press(key);
    await this.wait(1);
  }

  /** Waits for a trip behind the loading screen. */
  async sitOutLoading() {
    await this.page.evaluate(() => game.world.settled());
    await this.page.getByRole('progressbar').waitFor({ state: 'detached' });
    await this.wait(1);
  }

  /** The stock, as the screen gives it. */
  async stock() {
    const text = await this.page.getByRole('region', { name: 'Stock' }).textContent();
    const pairs = [...text.matchAll(/(\w+) (\d+)/g)];
    return Object.fromEntries(
      pairs.map(([, name, amount]) => [name.toLowerCase(), Number(amount)]),
    );
  }

  goal() {
    return this.page.locator('#goal').textContent();
  }

  place() {
    return this.page.evaluate(() => {
      const { zone, x, y } = game.camera.player;
      return { zone: zone.id, x, y };
    });
  }

  /** The nearest entity of a class: its id, and where in the window to point at it. */
  find(type) {
    return this.page.evaluate((type) => {
      const { world, camera, app } = game;
      const away = ({ x, y }) => Math.hypot(x - camera.player.x, y - camera.player.y);
      const [{ id, x, y }] = world.query([], { type }).sort((a, b) => away(a) - away(b));
      const onScreen = app.stage.children[0].toGlobal({ x, y: y - 8 });
      return { id, x: onScreen.x, y: onScreen.y };
    }, type);
  }

  #now() {
    return this.page.evaluate(() => game.world.timeMs);
  }

  async #run(errand, given) {
    const { page } = this;
    const details = { ...given, deadlineMs: (await this.#now()) + LONGEST_ERRAND_MS };
    let held = [];
    for (;;) {
      const keys = await page.evaluate((args) => window.pilot(...args), [errand, details, held]);
      for (const key of held) if (!keys?.includes(key)) await page.keyboard.up(key);
      if (!keys) return;
      for (const key of keys) if (!held.includes(key)) await page.keyboard.down(key);
      held = keys;
    }
  }
}
