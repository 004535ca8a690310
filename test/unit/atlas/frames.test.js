import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { loadAtlas, pixelsOfFrame } from '../../support/atlas.js';
import { folderWith } from '../../support/folder.js';
import { png } from '../../support/png.js';

/** A 3 × 2 sprite of numbered pixels, at (1, 1) of the page, as each turn leaves it. */
const PAGES = {
  upright: ['123', '456'],
  clockwise: ['41', '52', '63'],
  halfway: ['654', '321'],
  anticlockwise: ['36', '25', '14'],
};
const UNTRIMMED = ['.....', '.....', '.123.', '.456.', '.....'];

const pageOf = (turn) => png(5, 5, (x, y) => [Number(PAGES[turn][y - 1]?.[x - 1] ?? 9), 0, 0]);

async function atlasOf(content, turn = 'upright', more = {}) {
  const folder = folderWith({ 'hero.atlas': content, 'page.png': pageOf(turn), ...more });
  return loadAtlas(join(folder, 'hero.atlas'));
}

function rowsOf(atlas, name) {
  const { width, data } = pixelsOfFrame(atlas, name);
  const marks = [...data].filter((_, at) => at % 4 === 0).map((red) => red || '.');
  return marks.join('').match(new RegExp(`.{${width}}`, 'g'));
}

describe('libGDX', () => {
  test.each([
    ['false', 'upright'],
    ['true', 'anticlockwise'],
    ['90', 'anticlockwise'],
    ['180', 'halfway'],
    ['270', 'clockwise'],
  ])('rotate: %s and trimming are undone, in the old format and the new', async (rotate, turn) => {
    const old = ['xy: 1, 1', 'size: 3, 2', 'orig: 5, 5', 'offset: 1, 1', 'index: -1'].join('\n  ');
    for (const fields of [old, 'bounds:1,1,3,2\noffsets:1,1,5,5']) {
      const text = `\npage.png\nsize: 5, 5\nrepeat: none\nhero\n  rotate: ${rotate}\n  ${fields}\n`;
      expect(rowsOf(await atlasOf(text, turn), 'hero')).toEqual(UNTRIMMED);
    }
  });

  test('pages follow blank lines, in a file as Windows saves it', async () => {
    const text = '\ufeffpage.png\na\nbounds:1,1,3,2\n\nart #1\\100% é.PNG\nb\nbounds:1,1,3,2';
    const second = { 'art #1/100% é.PNG': pageOf('halfway') };
    const atlas = await atlasOf(text.replaceAll('\n', '\r\n'), 'upright', second);
    expect([rowsOf(atlas, 'a'), rowsOf(atlas, 'b')]).toEqual([PAGES.upright, PAGES.halfway]);
  });

  test('a nine-patch has borders and padding', async () => {
    const { frames } = await atlasOf('page.png\nbox\nbounds:0,0,5,5\nsplit:1,2,3,0\npad:4,3,2,1');
    expect(frames.get('box')).toMatchObject({
      borders: { left: 1, right: 2, top: 3, bottom: 0 },
      padding: { left: 4, right: 3, top: 2, bottom: 1 },
    });
  });

  test.each([
    ['', { left: 1, right: 2, top: 3, bottom: 0 }],
    ['pad:-1,-1,2,1', { left: 1, right: 2, top: 2, bottom: 1 }],
  ])('padding that is not set (%j) is as wide as the border', async (pad, padding) => {
    const { frames } = await atlasOf(`page.png\nbox\nbounds:0,0,5,5\nsplit:1,2,3,0\n${pad}`);
    expect(frames.get('box').padding).toEqual(padding);
  });
});

describe('JSON', () => {
  const meta = { image: 'page.png' };
  const trimmed = {
    frame: { x: 1, y: 1, w: 3, h: 2 },
    spriteSourceSize: { x: 1, y: 2, w: 3, h: 2 },
    sourceSize: { w: 5, h: 5 },
  };

  test.each([
    [false, 'upright'],
    [true, 'clockwise'],
  ])('rotated: %s and trimming are undone in every layout', async (rotated, turn) => {
    const hero = { ...trimmed, rotated };
    const frames = [{ filename: 'hero', ...hero }];
    const multipack = { textures: [{ ...meta, frames }] };
    for (const json of [{ meta, frames: { hero } }, { meta, frames }, multipack]) {
      expect(rowsOf(await atlasOf(json, turn), 'hero')).toEqual(UNTRIMMED);
    }
  });

  test.each([
    { anchor: { x: 0.5, y: 1 }, borders: { left: 1, top: 2, right: 3, bottom: 1 } },
    { pivot: { x: 0.5, y: 1 }, scale9Borders: { x: 1, y: 2, w: 1, h: 2 } },
  ])('scale is undone in the size, pivot and borders (%#)', async (more) => {
    const json = { meta: { ...meta, scale: '0.5' }, frames: { hero: { ...trimmed, ...more } } };
    expect((await atlasOf(json)).frames.get('hero')).toMatchObject({
      crop: { x: 1, y: 1, width: 3, height: 2 },
      matrix: { a: 6, b: 0, c: 0, d: 4, tx: 2, ty: 4 },
      width: 10,
      height: 10,
      pivot: { x: 5, y: 10 },
      borders: { left: 2, top: 4, right: 6, bottom: 2 },
    });
  });

  test('a frame that says it is not trimmed is its rectangle, as in the engines', async () => {
    const atlas = await atlasOf({ meta, frames: { hero: { ...trimmed, trimmed: false } } });
    expect(rowsOf(atlas, 'hero')).toEqual(PAGES.upright);
  });

  test('an anchor counts before a pivot, as in the engines', async () => {
    const hero = { ...trimmed, pivot: { x: 0.5, y: 0.5 }, anchor: { x: 1, y: 0 } };
    expect((await atlasOf({ meta, frames: { hero } })).frames.get('hero').pivot).toEqual({
      x: 5,
      y: 0,
    });
  });

  test('polygons are read where their rectangles are apart or the same, and else refused', async () => {
    const polygon = (x, y) => ({ frame: { x, y, w: 2, h: 2 }, triangles: [[0, 1, 2]] });
    const frames = {
      a: polygon(0, 0),
      beside: polygon(2, 0),
      below: polygon(0, 2),
      copy: polygon(0, 0),
    };
    expect((await atlasOf({ meta, frames })).frames.size).toBe(4);
    await expect(atlasOf({ meta, frames: { b: polygon(1, 3), ...frames } })).rejects.toMatchObject({
      code: 'unsupported',
      message: expect.stringMatching(/hero.atlas, frame "b": .* rectangle of "below"/),
    });
  });

  test('related files join into one atlas, and animations cross them', async () => {
    const other = { meta: { image: 'b.png', related_multi_packs: ['../hero.atlas'] } };
    const first = { meta: { ...meta, related_multi_packs: ['more/b.json'] } };
    const atlas = await atlasOf(
      { ...first, frames: { a: trimmed }, animations: { both: ['b', 'a'] } },
      'upright',
      { 'more/b.json': { ...other, frames: { b: trimmed } }, 'more/b.png': pageOf('halfway') },
    );
    expect(atlas.animations.get('both').frames.map(({ frame }) => frame.name)).toEqual(['b', 'a']);
    expect([rowsOf(atlas, 'a')[2], rowsOf(atlas, 'b')[2]]).toEqual(['.123.', '.654.']);
  });

  test('any text is a name', async () => {
    const names = ['__proto__', 'constructor'];
    const frames = Object.fromEntries(names.map((name) => [name, trimmed]));
    const atlas = await atlasOf({ meta, frames, animations: { ['__proto__']: names } });
    expect([...atlas.frames.keys()]).toEqual(names);
    expect([...atlas.animations.keys()]).toEqual(['__proto__']);
  });
});
