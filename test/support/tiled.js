import { ZonekitError } from '../../src/base/errors.ts';
import { finish } from '../../src/base/job.ts';
import { unpackZone } from '../../src/content/packed-zone.ts';
import { decoderReader } from '../../src/platform/decoder-reader.ts';
import { tiledDecoder } from '../../src/sources/tiled/decoder.ts';

export const ROOT = 'file:///game/';

const neverAborted = new AbortController().signal;

/** Files in memory, as `{ path: text | bytes | JSON | function that gives one }`. */
export function memoryFiles(contents) {
  const reads = [];
  return {
    reads,
    async read(url, signal) {
      const path = decodeURIComponent(url.slice(ROOT.length));
      reads.push(path);
      if (!Object.hasOwn(contents, path)) {
        throw new ZonekitError({ code: 'missing-file', file: url, reason: 'the file is missing' });
      }
      const stored = contents[path];
      const content = typeof stored === 'function' ? await stored(signal) : stored;
      if (content instanceof Uint8Array) return content;
      return Buffer.from(typeof content === 'string' ? content : JSON.stringify(content));
    },
    list: async () => Object.keys(contents).filter((path) => !path.includes('/')),
  };
}

/** Opens the first of the files. Zones go through packing, as they do for a game. */
export function openTiled(contents, files = memoryFiles(contents)) {
  const problems = [];
  const references = [];
  const notes = {
    problem: (problem) => problems.push(problem),
    reference: (reference) => references.push(reference),
  };
  const url = ROOT + encodeURI(Object.keys(contents)[0]);
  const reader = decoderReader(tiledDecoder, { url, files, notes });
  return {
    problems,
    references,
    reads: files.reads,
    index: () => reader.index(neverAborted),
    zone: async (entry, signal = neverAborted) =>
      finish(unpackZone(await reader.zone(entry, signal), url)),
  };
}

/** The content of the first zone. */
export async function readZone(contents) {
  const world = openTiled(contents);
  return world.zone((await world.index())[0]);
}

export function attributes(fields) {
  const pairs = Object.entries(fields).map(([name, value]) => `${name}="${value}"`);
  return pairs.join(' ');
}

export const MAP_FIELDS = {
  orientation: 'orthogonal',
  width: 2,
  height: 2,
  tilewidth: 16,
  tileheight: 16,
};

export function tmx(body, fields = {}) {
  return `<?xml version="1.0" encoding="UTF-8"?>\n<map ${attributes({ ...MAP_FIELDS, ...fields })}>\n${body}\n</map>\n`;
}

export function tmj(fields = {}) {
  return { type: 'map', ...MAP_FIELDS, layers: [], ...fields };
}

/** Eight tiles, in two rows. */
export function sheet(body = '', fields = {}) {
  const all = { firstgid: 1, name: 'land', tilewidth: 16, tileheight: 16, ...fields };
  return `<tileset ${attributes(all)}><image source="land.png" width="64" height="32"/>${body}</tileset>`;
}

export function csvLayer(gids, fields = {}) {
  const all = { name: 'Ground', width: 2, height: 2, ...fields };
  return `<layer ${attributes(all)}><data encoding="csv">\n${gids}\n</data></layer>`;
}

export function objectLayer(body, fields = {}) {
  return `<objectgroup ${attributes({ name: 'Things', ...fields })}>${body}</objectgroup>`;
}

export function tileAt({ palette, planes }, column, row) {
  const index = planes[0].get(column, row);
  return index === 0 ? undefined : palette.at(index);
}

export function base64Gids(gids, compress = (bytes) => bytes) {
  return compress(Buffer.from(Uint32Array.from(gids).buffer)).toString('base64');
}

/** A Zstandard frame of blocks that are stored (bytes) or runs of zeros (a length). */
export function zstd(...blocks) {
  const header = Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0x00, 0x38]);
  const encoded = blocks.map((block, index) => {
    const isRun = typeof block === 'number';
    const start = Buffer.alloc(3);
    const last = index === blocks.length - 1 ? 1 : 0;
    start.writeUIntLE(((isRun ? block : block.length) << 3) | (isRun ? 2 : 0) | last, 0, 3);
    return Buffer.concat([start, isRun ? Buffer.alloc(1) : block]);
  });
  return Buffer.concat([header, ...encoded]);
}
