import { deflateSync, gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ZonekitError } from '../../../src/base/errors.ts';
import {
  base64Gids,
  csvLayer,
  objectLayer,
  openTiled,
  ROOT,
  readZone,
  sheet,
  tileAt,
  tmj,
  tmx,
  zstd,
} from '../../support/tiled.js';

const packed = (compression, data) =>
  `<layer name="Ground" width="2" height="2"><data encoding="base64" compression="${compression}">${data}</data></layer>`;
const jsonLayer = (fields) =>
  tmj({ layers: [{ type: 'tilelayer', name: 'Ground', width: 2, height: 2, ...fields }] });
const nested = (depth, inner = '') => '<group>'.repeat(depth) + inner + '</group>'.repeat(depth);

test('a BOM, CRLF, backslashes, odd names and upper-case extensions change nothing', async () => {
  const saved = (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`;
  const zone = await readZone({
    'W.WORLD': saved(JSON.stringify({ maps: [{ fileName: 'île 1\\50% #2.TMX' }] }, null, 2)),
    'île 1/50% #2.TMX': saved(
      tmx(`<tileset firstgid="1" source="..\\a?b\\%20.TSX"/>${csvLayer('1,2,\n3,4')}`),
    ),
    'a?b/%20.TSX': saved(sheet()),
  });
  expect(tileAt(zone.layers[0], 1, 1).id).toBe(3);
  expect(zone.images).toEqual([`${ROOT}a%3Fb/land.png`]);
});

describe('a wrong file is refused with its name, the place and the cause', () => {
  const badChecksum = (bytes) =>
    gzipSync(bytes).fill(0, -8 + gzipSync(bytes).length, -4 + gzipSync(bytes).length);

  test.each([
    ['', /: is empty/],
    [new Uint8Array([0x89, 0x50, 0x4e, 0x47]), /is not a Tiled file/],
    [Buffer.from(tmx('<group name="forêt"/>'), 'latin1'), /is not a Tiled file in UTF-8/],
    ['return { version = "1.10" }', /is not a Tiled file/],
    [tmx(csvLayer('1,2,3,4')).slice(0, -20), /line \d+: is not valid XML, or is cut short/],
    [JSON.stringify(tmj()).slice(0, -2), /is not valid JSON, or is cut short/],
    ['<svg/>', /is not a Tiled world or map$/],
    [{ name: 'package' }, /is not a Tiled world or map$/],
    [sheet(), /is not a Tiled world or map but a tileset/],
    [{ maps: [{ x: 0 }] }, /maps\.0\.fileName: is missing/],
    [tmx('', { orientation: 'round' }), /orientation: .*"round"/],
    [tmx('', { tilewidth: 0 }), /tilewidth: .*>=1/],
    [tmx('', { width: 'two' }), /width: .*"two"/],
    [tmx('', { orientation: 'oblique', skewx: 16, skewy: 16 }), /cells have no area/],
    [tmx(sheet('', { tilewidth: 0 })), /tileset "land": it needs a tilewidth/],
    [tmx(csvLayer('1,2,3')), /layer "Ground": .*3 tiles for 4 cells/],
    [tmx(csvLayer('1,2,3,4,5')), /5 tiles for 4 cells/],
    [tmx(csvLayer('1,-2,3,4')), /entry 2 is not a tile id/],
    [tmx(csvLayer('1,2,3,4294967296')), /entry 4 is not a tile id/],
    [tmx(csvLayer('')), /layer "Ground": it has no data/],
    [jsonLayer({ data: [1, 2, null, 4] }), /entry 3 is not a tile id/],
    [tmx(packed('', '!!!!')), /tile data is damaged/],
    [tmx(packed('lzma', 'AAAA')), /compression: .*"lzma"/],
    [tmx(packed('zlib', base64Gids([1, 2, 3, 4], deflateSync).slice(0, 12))), /damaged \(zlib/],
    [tmx(packed('gzip', base64Gids([1, 2, 3, 4], badChecksum))), /damaged \(gzip/],
    [tmx(packed('zstd', base64Gids([1, 2, 3, 4], zstd).slice(0, 20))), /damaged \(zstd/],
    [
      tmx('<properties><property name="hp" type="int" value="lots"/></properties>'),
      /map, property "hp": .*int/,
    ],
    [tmx('<tileset firstgid="1" source="a.tmx"/>'), /is not a Tiled tileset but a map/],
  ])('%#: $1', async (content, message) => {
    await expect(readZone({ 'a.tmx': content })).rejects.toMatchObject({
      code: 'bad-file',
      file: `${ROOT}a.tmx`,
      message: expect.stringMatching(message),
    });
  });

  test.each([
    [
      't.tx',
      objectLayer('<object id="1" template="t.tx"/>'),
      '<template><object template="t.tx"/></template>',
    ],
    ['t.tsx', '<tileset firstgid="1" source="t.tsx"/>', '<tileset source="t.tsx"/>'],
  ])('%s refers to itself', async (name, body, content) => {
    await expect(readZone({ 'a.tmx': tmx(body), [name]: content })).rejects.toMatchObject({
      code: 'bad-file',
      file: ROOT + name,
    });
  });
});

describe('limits', () => {
  const half = csvLayer('1', { width: 8000, height: 4001 });

  test.each([
    ['cells over all layers', tmx(half + half)],
    ['cells in thin strips', jsonLayer({ width: 1, height: 8_000_000, data: [1] })],
    ['a far chunk', jsonLayer({ chunks: [{ x: 2 ** 24, y: 0, width: 1, height: 1, data: [1] }] })],
    ['XML nesting', tmx(nested(100_000))],
    ['groups', tmx(nested(80))],
    ['JSON nesting', `{"layers":${'['.repeat(100_000)}${']'.repeat(100_000)}}`],
  ])('refuse too much: %s', async (_, content) => {
    await expect(readZone({ 'a.tmx': content })).rejects.toMatchObject({
      code: 'too-large',
      file: `${ROOT}a.tmx`,
    });
  });

  test('allow groups 64 deep', async () => {
    const { objects } = await readZone({
      'a.tmx': tmx(nested(64, objectLayer('<object id="1"><polygon points="0,0 1,1"/></object>'))),
    });
    expect(objects).toHaveLength(1);
  });

  test.each([
    ['zlib', deflateSync(Buffer.alloc(2 ** 24))],
    ['gzip', gzipSync(Buffer.alloc(2 ** 24))],
    ['zstd', zstd(...Array(50_000).fill(2 ** 17))],
  ])('stop %s data that inflates too far', async (compression, bytes) => {
    const map = tmx(packed(compression, bytes.toString('base64')));
    await expect(readZone({ 'a.tmx': map })).rejects.toThrow(
      'inflates to more than the 16 bytes expected',
    );
  });
});

describe('fuzzing', () => {
  const xmlProperties = `<properties><property name="links" type="file" value="b.tmj"/><property name="c" type="class"><properties>
    <property name="l" type="list"><item type="object" value="1"/><item type="color" value="#ff102030"/></property></properties></property></properties>`;
  const samples = {
    'w.world': JSON.stringify({
      maps: [{ fileName: 'a.tmx', x: 0, y: 0 }],
      patterns: [{ regexp: '(b)(.)tmj', multiplierX: 32 }],
    }),
    'a.tmx': tmx(
      `${xmlProperties}<tileset firstgid="1" source="t.tsx"/>${csvLayer('1,2,3,4', { tintcolor: '#102030' })}
      <group opacity="0.5">${packed('zlib', base64Gids([1, 2, 3, 4], deflateSync))}${packed('zstd', base64Gids([1, 2, 3, 4], zstd))}</group>
      <imagelayer repeatx="1"><image source="sky.png" trans="ff00ff"/></imagelayer>
      ${objectLayer('<object id="1" template="o.tx" x="1"/><object id="2" type="ZoneTrigger"><polygon points="0,0 4,0 4,4"/></object>')}`,
      { orientation: 'isometric' },
    ),
    'b.tmj': JSON.stringify(
      tmj({
        orientation: 'hexagonal',
        hexsidelength: 8,
        infinite: true,
        properties: [{ name: 'links', type: 'list', value: [{ type: 'string', value: 'a' }] }],
        tilesets: [
          {
            firstgid: 1,
            tiles: { 0: { image: 'rock.png' } },
            tileproperties: { 0: { hard: true } },
          },
        ],
        layers: [
          {
            type: 'tilelayer',
            width: 2,
            height: 1,
            chunks: [{ x: -2, y: 0, width: 2, height: 1, data: [1, 0] }],
          },
          {
            type: 'objectgroup',
            objects: [
              { id: 1, gid: 1 },
              { id: 2, text: { text: 'hello' } },
            ],
          },
        ],
      }),
    ),
    't.tsx': sheet(
      '<tile id="0"><animation><frame tileid="1" duration="9"/></animation><objectgroup><object width="4" height="4"/></objectgroup></tile>',
    ),
    'o.tx':
      '<template><tileset firstgid="1" source="t.tsx"/><object gid="1" width="8" height="8"/></template>',
  };

  async function errorsOf(contents) {
    const world = openTiled(contents);
    const errors = [];
    const entries = await world.index().catch((error) => void errors.push(error));
    for (const entry of entries ?? []) await world.zone(entry).catch((error) => errors.push(error));
    return errors;
  }

  async function expectContentOrClearErrors(name, text) {
    for (const error of await errorsOf({ ...samples, [name]: text })) {
      expect(error).toBeInstanceOf(ZonekitError);
      expect(error.code, error.message).not.toBe('unexpected');
      expect(error.file).toMatch(/^file:/);
    }
  }

  const fuzz = (runs, ...parts) =>
    fc.assert(fc.asyncProperty(...parts), { seed: 20_260_101, numRuns: runs });
  const names = fc.constantFrom(...Object.keys(samples));
  const position = fc.noBias(fc.nat(1e6));

  test('starts from files that are whole', async () => {
    expect(await errorsOf(samples)).toEqual([]);
  });

  test('a file that is cut short always gives an error that names it', () =>
    fuzz(400, names, position, async (name, at) => {
      const text = samples[name].slice(0, at % samples[name].trimEnd().length);
      const [error] = await errorsOf({ ...samples, [name]: text });
      expect(error).toMatchObject({ code: 'bad-file', file: ROOT + name });
    }));

  test('changed characters', () =>
    fuzz(
      1500,
      names,
      position,
      fc.nat(6),
      fc.string({ maxLength: 3 }),
      (name, at, length, inserted) => {
        const start = at % samples[name].length;
        return expectContentOrClearErrors(
          name,
          samples[name].slice(0, start) + inserted + samples[name].slice(start + length),
        );
      },
    ));

  const odd = fc.oneof(
    fc.constantFrom(
      null,
      '',
      -1,
      0,
      0.5,
      2 ** 31,
      1e300,
      [],
      {},
      [[]],
      '__proto__',
      '..',
      '%',
      '//',
      'data:',
      '\ud800',
      'list',
      'class',
      'file',
      'group',
    ),
    fc.jsonValue({ maxDepth: 2 }),
  );

  test('changed values', () =>
    fuzz(3000, names, position, odd, (name, at, value) => {
      const text = samples[name];
      const isXml = text.startsWith('<');
      const values = [
        ...text.matchAll(
          isXml ? /(?<==)"[^"]*"/g : /(?<=:)("[^"]*"|[\w-]+|\[[^[\]]*\]|\{[^{}]*\})/g,
        ),
      ];
      const { index, 0: old } = values[at % values.length];
      const json = JSON.stringify(value);
      const written = isXml ? `"${json.replaceAll('"', '')}"` : json;
      return expectContentOrClearErrors(
        name,
        text.slice(0, index) + written + text.slice(index + old.length),
      );
    }));
});
