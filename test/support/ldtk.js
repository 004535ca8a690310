import { ZonekitError } from '../../src/base/errors.ts';
import { finish } from '../../src/base/job.ts';
import { unpackZone } from '../../src/content/packed-zone.ts';
import { decoderReader } from '../../src/platform/decoder-reader.ts';
import { ldtkDecoder } from '../../src/sources/ldtk/decoder.ts';

export const FOLDER = 'file:///game/';
export const signal = new AbortController().signal;

export function tilesetDef(more) {
  const size = { pxWid: 64, pxHei: 64, tileGridSize: 16 };
  return { uid: 1, identifier: 'Ground', relPath: 'ground.png', ...size, ...more };
}

export function project({ tilesets = [tilesetDef()], layerDef, entityDef, ...more }) {
  const defs = {
    tilesets,
    layers: [{ uid: 2, ...layerDef }],
    entities: [{ uid: 3, ...entityDef }],
  };
  return { jsonVersion: '1.5.3', worldLayout: 'Free', worlds: [], levels: [], defs, ...more };
}

export function level(identifier, more) {
  return {
    identifier,
    iid: `iid-${identifier}`,
    uid: 7,
    worldX: 0,
    worldY: 0,
    worldDepth: 0,
    pxWid: 64,
    pxHei: 48,
    __bgColor: '#102030',
    fieldInstances: [],
    layerInstances: [],
    ...more,
  };
}

export function layer(type, more) {
  return {
    __identifier: type,
    __type: type,
    __cWid: 4,
    __cHei: 3,
    __gridSize: 16,
    __opacity: 1,
    __pxTotalOffsetX: 0,
    __pxTotalOffsetY: 0,
    __tilesetDefUid: type === 'Entities' ? null : 1,
    layerDefUid: 2,
    intGridCsv: [],
    autoLayerTiles: [],
    gridTiles: [],
    entityInstances: [],
    ...more,
  };
}

export const tile = (x, y, t, more) => ({ px: [x, y], t, f: 0, ...more });

export function entity(type, more) {
  const place = { px: [0, 0], __pivot: [0, 0], width: 16, height: 16 };
  return { __identifier: type, iid: `iid-${type}`, defUid: 3, ...place, ...more };
}

export const field = (name, type, value) => ({ __identifier: name, __type: type, __value: value });

/** Opens `world.ldtk` among files held in memory, and records what is read and noted. */
export function openLdtk(json, otherFiles = {}) {
  const contents = { 'world.ldtk': json, ...otherFiles };
  const seen = { contents, reads: [], problems: [], references: [] };
  const files = {
    async read(url) {
      const name = decodeURIComponent(url).slice(FOLDER.length);
      seen.reads.push(name);
      const content = contents[name];
      if (content === undefined) {
        throw new ZonekitError({ code: 'missing-file', file: url, reason: 'the file is missing' });
      }
      const text = typeof content === 'string' ? content : JSON.stringify(content);
      return new TextEncoder().encode(text);
    },
  };
  const notes = {
    problem: (problem) => seen.problems.push(problem),
    reference: (reference) => seen.references.push(reference),
  };
  const reader = decoderReader(ldtkDecoder, { url: `${FOLDER}world.ldtk`, files, notes });
  const zone = async (id) => finish(unpackZone(await reader.zone({ id }, signal), id));
  return { ...seen, index: () => reader.index(signal), zone };
}

/** The content of a project's one level, which has these layers from front to back. */
export function zoneWith(layerInstances, projectOptions) {
  const levels = [level('A', { layerInstances })];
  return openLdtk(project({ levels, ...projectOptions })).zone('A');
}
