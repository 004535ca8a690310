// Serves square baked worlds of any size. Every zone is the workload's small map, under its own id.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { bake } from '../../dist/tools/bake/bake.js';
import { writeIndex } from '../../dist/tools/bake/write-index.js';
import { tilesetFiles, WORLDS, workloadFiles } from '../maps/workload.js';
import { serve } from '../serve.js';
import { withFolder } from '../with-folder.js';

export const ZONE_SIZE = WORLDS.small[0].width;

/** Every id is as long as this one, so that it can be replaced in a packed file. */
const TEMPLATE_ID = 'map_---_---';

export const sideOf = (zones) => Math.ceil(Math.sqrt(zones));

/** Each world's folder is its number of zones. `files` are served beside them, with the workload's. */
export async function serveWorlds(sizes, files = {}) {
  const served = new Map([...workloadFiles(), ...Object.entries(files)]);
  const { packed, images } = await bakeTemplate(served);
  const idByFile = new Map();
  for (const zones of sizes) {
    const entries = entriesOf(zones, gzipSync(packed).length);
    for (const { id, file } of entries) idByFile.set(file, id);
    served.set(`${zones}/baked.json`, writeIndex(entries));
    for (const [name, bytes] of images) served.set(`${zones}/${name}`, bytes);
  }

  function zoneFile(name) {
    const id = idByFile.get(name.split('/').at(-1));
    const text = id && packed.toString('latin1').replaceAll(TEMPLATE_ID, id);
    return text && gzipSync(Buffer.from(text, 'latin1'), { level: 1 });
  }

  const server = await serve((name) => served.get(name) ?? zoneFile(name));
  return { ...server, indexOf: (zones) => served.get(`${zones}/baked.json`) };
}

async function bakeTemplate(workload) {
  const map = `${TEMPLATE_ID}.tmj`;
  const files = { ...tilesetFiles(), [map]: workload.get(WORLDS.small[0].fileName) };
  const baked = await withFolder(files, async (folder) => {
    const out = join(folder, 'out');
    await bake(join(folder, map), out);
    return readdirSync(out).map((name) => [name, readFileSync(join(out, name))]);
  });
  const [, zone] = baked.find(([name]) => name.endsWith('.bin'));
  return { packed: gunzipSync(zone), images: baked.filter(([name]) => name.endsWith('.png')) };
}

/** Names and sizes vary as real ones do, so that the index compresses no better than a real one. */
function entriesOf(zones, bytes) {
  const side = sideOf(zones);
  const padded = (number) => String(number).padStart(3, '0');
  return Array.from({ length: zones }, (_, index) => {
    const [column, row] = [index % side, Math.floor(index / side)];
    const id = `map_${padded(column)}_${padded(row)}`;
    const hash = createHash('sha256').update(id).digest();
    const origin = { x: column * ZONE_SIZE, y: row * ZONE_SIZE };
    return {
      id,
      space: '',
      origin,
      bounds: { ...origin, width: ZONE_SIZE, height: ZONE_SIZE },
      file: `${hash.toString('hex', 0, 8)}.bin`,
      bytes: bytes + (hash.readUInt16LE(8) % 4096),
    };
  });
}
