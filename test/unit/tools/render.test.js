import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { render } from '../../../src/tools/render/render.ts';
import { folderWith } from '../../support/folder.js';
import { level, project } from '../../support/ldtk.js';
import { png } from '../../support/png.js';
import { csvLayer, objectLayer, tmx } from '../../support/tiled.js';

const COLORS = {
  r: [255, 0, 0, 255],
  g: [0, 255, 0, 255],
  b: [0, 0, 255, 255],
  w: [255, 255, 255, 255],
  '.': [0, 0, 0, 0],
};

/** A PNG from rows of letters. */
const art = (...rows) => png(rows[0].length, rows.length, (x, y) => COLORS[rows[y][x]]);

function rowsOf({ width, data }) {
  const letterAt = (at) =>
    Object.keys(COLORS).find((key) => `${COLORS[key]}` === `${data.subarray(at, at + 4)}`) ?? '?';
  const letters = Array.from({ length: data.length / 4 }, (_, pixel) => letterAt(pixel * 4));
  return letters.join('').match(new RegExp(`.{${width}}`, 'g'));
}

const tileset = (width, height, body = '', more = '') =>
  `<tileset firstgid="1" tilewidth="${width}" tileheight="${height}" ${more}><image source="t.png"/>${body}</tileset>`;
const map = (body, fields) => tmx(body, { tilewidth: 1, tileheight: 1, ...fields });
const row = (gids, fields) => csvLayer(gids, { width: gids.length, height: 1, ...fields });

/** Draws the first of the files. */
function draw(files, options) {
  return render(
    join(folderWith({ 't.png': art('rgbw'), ...files }), Object.keys(files)[0]),
    options,
  );
}

const drawRows = async (files, options) => rowsOf(await draw(files, options));

describe('tiles', () => {
  test('are flipped in all eight ways', async () => {
    const gids = [0, 1, 2, 3, 4, 5, 6, 7].map((flips) => flips * 2 ** 29 + 1);
    const files = {
      'a.tmx': map(tileset(2, 2) + row(gids), { width: 8, height: 1, tilewidth: 2, tileheight: 2 }),
      't.png': art('rg', 'bw'),
    };
    expect(await drawRows(files)).toEqual(['rgrbbwgwgrbrwbwg', 'bwgwrgrbwbwggrbr']);
  });

  test.each([
    ['right-down', 'rbw'],
    ['left-down', 'rgw'],
  ])('that are oversized overlap in %s order', async (renderorder, expected) => {
    const files = {
      'a.tmx': map(tileset(2, 1) + row([1, 2, 0]), { width: 3, height: 1, renderorder }),
    };
    expect(await drawRows(files)).toEqual([expected]);
  });

  test('are cut from the image as it is now, whatever size the tileset declares', async () => {
    const stale =
      '<tileset firstgid="1" tilewidth="1" tileheight="1" tilecount="2" columns="2"><image source="t.png" width="2" height="1"/></tileset>';
    expect(
      await drawRows({ 'a.tmx': map(stale + csvLayer([4, 3, 1, 5])), 't.png': art('rg', 'bw') }),
    ).toEqual(['wb', 'r.']);
  });

  test('show the first frame of an animation, fitted to the grid', async () => {
    const animated = '<tile id="0"><animation><frame tileid="1" duration="9"/></animation></tile>';
    const fitted = tileset(2, 1, animated, 'tilerendersize="grid" fillmode="preserve-aspect-fit"');
    const files = {
      'a.tmx': map(fitted + row([1]), { width: 1, height: 1, tilewidth: 4, tileheight: 4 }),
    };
    expect(await drawRows(files)).toEqual(['....', 'bbww', 'bbww', '....']);
  });

  test('stretch the frames of an animation to the size of the placed tile', async () => {
    const collection = `<tileset firstgid="1">
      <tile id="0"><image source="t.png"/><animation><frame tileid="1" duration="9"/></animation></tile>
      <tile id="1"><image source="frame.png"/></tile></tileset>`;
    const files = {
      'a.tmx': map(collection + row([1]), { width: 1, height: 1, tilewidth: 5 }),
      'frame.png': art('gb'),
    };
    expect(await drawRows(files)).toEqual(['ggbb.']);
  });

  test('come from a file in another letter case', async () => {
    const files = {
      'a.tmx': map(tileset(1, 1).replace('t.png', 'snag.png') + csvLayer([1, 0, 0, 1])),
      'Snag.png': art('g'),
    };
    expect(await drawRows(files)).toEqual(['g.', '.g']);
  });

  test('that lie very far apart do not make it walk the space between', async () => {
    const chunk = (at, gid) => `<chunk x="${at}" y="${at}" width="1" height="1">${gid}</chunk>`;
    const layer = `<layer width="1" height="1"><data encoding="csv">${chunk(0, 1)}${chunk(999_999, 2)}</data></layer>`;
    const picture = await draw(
      { 'a.tmx': map(tileset(1, 1) + layer, { infinite: 1 }) },
      { scale: 2e-6 },
    );
    expect(picture).toMatchObject({ width: 2, height: 2, frame: { width: 1e6 } });
  });
});

describe('layers', () => {
  const pixelOf = async (fields) => {
    const files = {
      'a.tmx': map(tileset(1, 1) + row([1]) + row([2], fields), { width: 1, height: 1 }),
      't.png': png(2, 1, (x) => (x === 0 ? [51, 102, 204] : [204, 51, 153])),
    };
    return [...(await draw(files)).data];
  };

  test.each([
    [{ visible: 0 }, [51, 102, 204]],
    [{ opacity: 1 / 3 }, [102, 85, 187]],
    [{ tintcolor: '#ff0055' }, [204, 0, 51]],
    [{ parallaxx: 0 }, [204, 51, 153]],
    [{ mode: 'add' }, [255, 153, 255]],
    [{ mode: 'multiply' }, [41, 20, 122]],
    [{ mode: 'screen' }, [214, 133, 235]],
    [{ mode: 'overlay' }, [82, 41, 214]],
    [{ mode: 'darken' }, [51, 51, 153]],
    [{ mode: 'lighten' }, [204, 102, 204]],
    [{ mode: 'color-dodge', tintcolor: '#ff00ff' }, [255, 102, 255]],
    [{ mode: 'color-burn' }, [0, 0, 170]],
    [{ mode: 'hard-light' }, [173, 41, 214]],
    [{ mode: 'soft-light' }, [89, 65, 209]],
    [{ mode: 'difference' }, [153, 51, 51]],
    [{ mode: 'exclusion' }, [173, 112, 112]],
  ])('with %j', async (fields, color) => {
    expect(await pixelOf(fields)).toEqual([...color, 255]);
  });

  test('of images repeat across the frame, which offsets enlarge and --zone does not', async () => {
    const files = {
      'a.tmx': map(
        '<imagelayer offsetx="-1" offsety="1" repeatx="1"><image source="t.png"/></imagelayer>',
        { width: 5 },
      ),
    };
    expect(await drawRows(files)).toEqual(['......', 'rgbwrg', '......']);
    expect(await drawRows(files, { zone: 'a' })).toEqual(['.....', 'gbwrg']);
  });

  test.each([
    ['topdown', ['r.', 'rb']],
    ['index', ['g.', 'rb']],
  ])('of objects are drawn in %s order', async (draworder, expected) => {
    const objects = `<object id="1" gid="1" y="2" width="1" height="2"/><object id="2" gid="2" y="1"/>
      <object id="3" gid="3" x="1" y="1" rotation="90"/><object id="4" gid="4" x="1" y="1" visible="0"/><object id="5" width="2" height="2"/>`;
    expect(
      await drawRows({ 'a.tmx': map(tileset(1, 1) + objectLayer(objects, { draworder })) }),
    ).toEqual(expected);
  });
});

describe('a world', () => {
  const files = {
    'w.world': {
      maps: [
        { fileName: 'a.tmx', x: -2, width: 9, height: 9 },
        { fileName: 'b.tmx', x: 1, y: 1 },
      ],
    },
    'a.tmx': map(tileset(1, 1) + row([1, 0]), { height: 1, backgroundcolor: '#ffffff' }),
    'b.tmx': map(tileset(1, 1) + row([2, 3]), { height: 1 }),
  };

  test('is framed by the real sizes of its maps', async () => {
    expect(await drawRows(files)).toEqual(['r....', '...gb']);
  });

  test('gives one zone, at a scale, on its background', async () => {
    expect(await drawRows(files, { zone: 'a', scale: 2, background: true })).toEqual([
      'rrww',
      'rrww',
    ]);
  });

  test.each([
    [{ zone: 'c' }, 'has no zone "c"; it has "a", "b"'],
    [{ space: 'cave' }, 'has no space "cave"; it has "main"'],
    [{ scale: Number.NaN }, 'above 0'],
    [
      { scale: 10_000 },
      'a picture of 50000x20000 is over the limit of 268435456 pixels; use --scale 4096',
    ],
  ])('refuses %j', async (options, message) => {
    await expect(draw(files, options)).rejects.toThrow(message);
  });

  test('is not drawn with a hole where a file is missing', async () => {
    const broken = { ...files, 'b.tmx': files['b.tmx'].replace('t.png', 'gone.png') };
    await expect(draw(broken)).rejects.toThrow(
      /gone\.png: the file is missing.*\(needed by zone "b"\)$/,
    );
  });
});

test('of several spaces, the first zone’s is drawn unless another is named', async () => {
  const floor = (name, worldDepth, __bgColor) =>
    level(name, { worldDepth, __bgColor, pxWid: 2, pxHei: 1 });
  const files = {
    'w.ldtk': project({ levels: [floor('Up', 1, '#ff0000'), floor('Down', 0, '#0000ff')] }),
  };
  expect(await drawRows(files, { background: true })).toEqual(['rr']);
  expect(await drawRows(files, { background: true, space: 'main' })).toEqual(['bb']);
});

test('a zone’s background does not hide what overhangs it from another', async () => {
  const size = { width: 2, height: 1 };
  const folder = folderWith({
    't.png': art('r'),
    'a.tmx': map(tileset(1, 1) + row([1, 1], { offsetx: 1 }), size),
    'b.tmx': map('', { ...size, backgroundcolor: '#0000ff' }),
    'w.world': { maps: [{ fileName: 'a.tmx' }, { fileName: 'b.tmx', x: 2 }] },
  });
  expect(rowsOf(await render(join(folder, 'w.world'), { background: true }))).toEqual(['.rrb']);
});
