import { onTestFinished } from 'vitest';
import { Cells } from '../../src/content/cells.ts';
import { orthogonalGrid } from '../../src/content/grid.ts';
import { packZone } from '../../src/content/packed-zone.ts';
import { Palette } from '../../src/content/palette.ts';
import { openWorld } from '../../src/node.ts';

export const ZONE_SIZE = 100;

/** Square zones in rows, with ids such as `2,0`. */
export function gridOfZones(columns, rows = 1, extra = () => ({})) {
  return Array.from({ length: columns * rows }, (_, index) => {
    const [column, row] = [index % columns, Math.floor(index / columns)];
    const id = `${column},${row}`;
    return { id, x: column * ZONE_SIZE, y: row * ZONE_SIZE, ...extra(id) };
  });
}

/** A small box in the middle of a zone of that grid. */
export function middleOf(column, row = 0) {
  return { x: column * ZONE_SIZE + 45, y: row * ZONE_SIZE + 45, width: 10, height: 10 };
}

export function moveInto(observer, column, row = 0) {
  const { x, y } = middleOf(column, row);
  observer.moveTo(x, y);
}

const LAYER = { type: '', props: {}, visible: true, opacity: 1, tint: 0xffffff, blend: 'normal' };

function objectOf(object) {
  const box = { x: 0, y: 0, width: 4, height: 4 };
  const plain = { name: '', type: '', props: {}, layer: 1, visible: true, opacity: 1, rotation: 0 };
  return { ...plain, x: 0, y: 0, box, shape: { kind: 'rectangle' }, ...object };
}

export function contentOf({ width = ZONE_SIZE, height = ZONE_SIZE, chunks = 1, ...zone }) {
  const palette = new Palette();
  const cells = new Cells();
  const tile = { tileset: 0, id: 0, flips: 0, alpha: 1, offsetX: 0, offsetY: 0 };
  for (let chunk = 0; chunk < chunks; chunk++) cells.set(chunk * 32, 0, palette.indexOf(tile));
  const grid = orthogonalGrid(10, 10, { x: 0, y: 0 });
  const details = new Map([[2, { type: 'Wall' }]]);
  return {
    bounds: { x: 0, y: 0, width, height },
    triggers: zone.triggers ?? [],
    links: zone.links ?? [],
    type: zone.type ?? '',
    props: zone.props ?? {},
    tilesets: [{ name: 'land', props: {}, offset: { x: 0, y: 0 }, keepAspect: false, details }],
    layers: [
      { ...LAYER, kind: 'tiles', name: 'ground', grid, palette, planes: [cells] },
      { ...LAYER, kind: 'objects', name: 'things', order: 'depth' },
    ],
    objects: (zone.objects ?? []).map(objectOf),
    images: zone.images ?? [],
  };
}

function entryOf({ id, key, x, y, space = '', width = ZONE_SIZE, height = ZONE_SIZE, stated }) {
  const bounds = { x, y, width, height, ...stated };
  return { id, key, space, origin: { x, y }, bounds, file: `https://game.test/${id}.map` };
}

/**
 * A source in memory. With `gated`, the test decides when and how each request ends.
 * It never rejects an aborted request by itself, as a careless source would not.
 */
export function fakeSource(zones, { gated = false, name } = {}) {
  const requests = [];
  const images = [];

  function request(id, signal, result, onDownload) {
    return new Promise((resolve, reject) => {
      const settle = (how) => (error) => {
        record.isOpen = false;
        how(error ?? result());
      };
      const [finish, fail] = [settle(resolve), settle(reject)];
      const record = { id, signal, isOpen: true, finish, fail, onDownload };
      requests.push(record);
      if (!source.gated) record.finish();
    });
  }

  const source = {
    name,
    gated,
    requests,
    images,
    isDisposed: false,
    requested: () => requests.map(({ id }) => id),
    pending: () => requests.filter(({ isOpen, signal }) => isOpen && !signal.aborted),
    last: (id) => requests.findLast((record) => record.id === id),
    open: () => ({
      index: async () => zones.map(entryOf),
      zone({ id }, signal, onDownload) {
        const packed = () => packZone(contentOf(zones.find((zone) => zone.id === id)));
        return request(id, signal, packed, onDownload);
      },
      imageLoader: {
        name: 'image',
        async load({ url, scope }) {
          const image = await request(url, scope.signal, () => ({ url, isClosed: false }));
          images.push(image);
          scope.defer(() => Object.assign(image, { isClosed: true }));
          return { value: image, bytes: 1000 };
        },
      },
      dispose: () => Object.assign(source, { isDisposed: true }),
    }),
  };
  return source;
}

/** Makes a world load images, and draws nothing. */
export const blindView = () => ({ addImage() {}, drawMs: 0 });

/** Opens a world that logs its zone events, and fails the test if it reports an error or leaks. */
export async function openTestWorld(options) {
  const world = await openWorld(options);
  const log = [];
  const errors = [];
  const events = ['entered', 'exited', 'loaded', 'attached', 'detached', 'unloading', 'unloaded'];
  for (const event of [...events, 'failed']) {
    world.on(event, (zone) => log.push(`${event} ${zone.id}`));
  }
  world.on('error', (error) => errors.push(error));
  onTestFinished(() => {
    world.dispose();
    if (errors.length > 0) throw errors[0];
    if (world.assets.list().length > 0) throw new Error('assets outlived the world');
  });
  return { world, log, errors };
}

/** Runs a few frames with no game time, letting promises settle between them. */
export async function frames(world, count = 8) {
  for (let frame = 0; frame < count; frame++) {
    world.update(0);
    await new Promise(setImmediate);
  }
}

export function idsIn(world, state) {
  return [...world.zones.values()].filter((zone) => zone.state === state).map((zone) => zone.id);
}

/** Leaves a `settled()` waiting for good. */
export function keepSettling(world) {
  function* endless() {
    yield new Promise(() => {});
  }
  world.run(endless());
  void world.settled();
}
