// What the keyboard reaches while the loading screen shows, and where widgets go among shadow roots.
import { expect, test } from 'vitest';
import { useBrowser } from '../support/browser.js';
import { folderWith } from '../support/folder.js';

const { open } = useBrowser();

const PAGE = `
  <input id="comment">
  <main id="stage" style="position: relative; height: 200px">
    <div><canvas id="canvas" tabindex="-1"></canvas><button id="play"></button></div>
    <button id="off" inert></button>
  </main>
  <dialog id="trouble"><button id="reload"></button></dialog>`;

/** The page's `cover(parent)` shows a screen, and gives what makes it fail and what ends it. */
async function openPage() {
  const { page } = await open(folderWith({}));
  await page.evaluate((html) => {
    document.body.innerHTML = html;
    window.cover = (parent) => {
      let reject;
      const start = () => new Promise((_, rejectStart) => (reject = rejectStart));
      const gone = zonekit.loadingScreen(start, { parent }).catch(() => {});
      const end = () => {
        reject(new DOMException('', 'AbortError'));
        return gone;
      };
      return { end, fail: () => reject(new Error('offline')) };
    };
  }, PAGE);
  const focused = () => page.evaluate(() => document.activeElement.id);
  const inert = () => page.locator('[inert]').evaluateAll((all) => all.map(({ id }) => id));
  return { page, focused, inert };
}

test('Tab and Enter reach nothing behind the screen, and the focus comes back', async () => {
  const { page, focused, inert } = await openPage();
  await page.evaluate(() => {
    window.clicks = [];
    addEventListener('click', ({ target }) => clicks.push(target.id));
    play.focus();
    window.shown = cover();
    stage.append(Object.assign(document.createElement('button'), { id: 'late' }));
  });
  for (const key of ['Enter', 'Tab', 'Enter', 'Tab', 'Enter']) await page.keyboard.press(key);
  expect(await page.evaluate(() => clicks)).toEqual([]);

  await page.evaluate(() => trouble.showModal());
  expect(await focused(), 'in a dialog over the screen').toBe('reload');
  await page.evaluate(() => {
    trouble.close();
    shown.fail();
  });
  await page.locator('button:focus', { hasText: 'Retry' }).press('Enter');
  await page.evaluate(() => shown.end());
  expect([await focused(), await inert()]).toEqual(['play', ['off']]);
});

test('a screen in a parent leaves the keyboard to the rest of the page, and to the canvas', async () => {
  const { page, focused, inert } = await openPage();
  await page.evaluate(() => {
    canvas.focus();
    window.shown = cover(stage);
  });
  expect([await focused(), await inert()]).toEqual(['canvas', ['play', 'off']]);

  await page.locator('#comment').focus();
  await page.evaluate(() => shown.fail());
  await page.getByRole('alert').waitFor();
  expect(await focused(), 'when it fails').toBe('comment');
  await page.keyboard.press('Tab');
  expect(await page.locator('button:focus').textContent()).toBe('Retry');

  await page.evaluate(() => stage.replaceChildren(play));
  expect(await inert(), 'once the game has cleared its element').toEqual([]);
});

test('a game can focus the empty element that it puts its canvas in as it loads', async () => {
  const { page, focused } = await openPage();
  await page.evaluate(() => {
    document.body.innerHTML = '<div id="wrapper" tabindex="0"></div>';
    window.shown = cover();
    wrapper.append(document.createElement('canvas'));
    wrapper.focus();
  });
  expect(await focused()).toBe('wrapper');
});

test.each([
  ['the page, twice', [false, false]],
  ['the page and then a parent', [false, true]],
  ['a parent and then the page', [true, false]],
])('screens over %s keep the controls until the last has gone', async (_, areInStage) => {
  const { page, focused, inert } = await openPage();
  await page.evaluate((areInStage) => {
    play.focus();
    window.screens = areInStage.map((isInStage) => cover(isInStage ? stage : undefined));
    return screens[0].end();
  }, areInStage);
  expect(await inert()).toContain('play');
  await page.evaluate(() => screens[1].end());
  expect([await focused(), await inert()]).toEqual(['play', ['off']]);
});

test('two copies of the library spare each other’s screens', async () => {
  const { page, inert } = await openPage();
  await page.evaluate(() => {
    window.first = { screen: cover(), loadingScreen: zonekit.loadingScreen };
  });
  await page.addScriptTag({ url: '/page.js' });
  const isCopy = await page.evaluate(() => {
    window.second = cover();
    return zonekit.loadingScreen !== first.loadingScreen;
  });
  expect([isCopy, await page.locator('zonekit-widget:not([inert])').count()]).toEqual([true, 2]);
  await page.evaluate(() => Promise.all([first.screen.end(), second.end()]));
  expect(await inert()).toEqual(['off']);
});

test('the screen is drawn in a game that is a web component, in fullscreen too', async () => {
  const { page } = await openPage();
  await page.evaluate(() => {
    const shadow = stage.attachShadow({ mode: 'open' });
    shadow.innerHTML = '<section><canvas></canvas><button id="inner"></button></section>';
    shadow.querySelector('button').focus();
    window.shown = cover(stage);
  });
  expect(await page.getByRole('progressbar').isVisible(), 'as the parent').toBe(true);
  await page.evaluate(() => shown.end());
  expect(await page.locator('#inner:focus').count()).toBe(1);

  const enter = (selector) => page.locator(selector).evaluate((it) => it.requestFullscreen());
  await enter('section');
  await page.evaluate(() => {
    window.shown = cover();
  });
  expect(await page.locator('section').getByRole('progressbar').isVisible()).toBe(true);

  await page.evaluate(() => document.exitFullscreen());
  await enter('section canvas');
  await page.evaluate(() => shown.fail());
  await page.locator('button:focus', { hasText: 'Retry' }).waitFor();
  expect(await page.evaluate(() => document.fullscreenElement)).toBeNull();
});

test('a canvas in a web component or its slot, and a popover at any depth, are spared', async () => {
  const { page } = await openPage();
  const focusable = await page.evaluate(() => {
    document.body.innerHTML = `
      <main id="game"></main>
      <main id="frame"><canvas id="slotted" tabindex="-1"></canvas></main>
      <nav><button id="menu"></button><p popover="manual"><button id="toast"></button></p></nav>`;
    const shadow = game.attachShadow({ mode: 'open' });
    shadow.innerHTML = '<canvas id="inner" tabindex="-1"></canvas><button id="pause"></button>';
    const framed = document.getElementById('frame');
    framed.attachShadow({ mode: 'open' }).innerHTML = '<div><slot></slot></div>';
    toast.parentNode.showPopover();
    cover();
    cover(framed);
    const takesFocus = (control) => {
      control.focus();
      return control.matches(':focus');
    };
    return [...shadow.children, slotted, menu, toast].filter(takesFocus).map(({ id }) => id);
  });
  expect(focusable).toEqual(['inner', 'slotted', 'toast']);
});

test('the focus comes back to a control in a web component’s slot', async () => {
  const { page, focused } = await openPage();
  await page.evaluate(() => {
    stage.replaceChildren(play);
    stage.attachShadow({ mode: 'open' }).innerHTML = '<canvas></canvas><nav><slot></slot></nav>';
    play.focus();
    window.shown = cover();
  });
  await expect.poll(focused).not.toBe('play');
  await page.evaluate(() => shown.end());
  expect(await focused()).toBe('play');
});

test('Retry frees a locked pointer, and keeps the focus as fullscreen ends', async () => {
  const { page } = await openPage();
  await page.evaluate(async () => {
    await canvas.requestPointerLock();
    await stage.requestFullscreen();
    cover().fail();
  });
  await page.locator('#stage button:focus', { hasText: 'Retry' }).waitFor();
  await expect.poll(() => page.evaluate(() => document.pointerLockElement?.id)).toBeUndefined();

  await page.evaluate(() => document.exitFullscreen());
  await page.locator('body > zonekit-widget').waitFor();
  expect(await page.locator('button:focus').allTextContents()).toEqual(['Retry']);
});
