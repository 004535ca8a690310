import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { PNG } from 'pngjs';
import { inflate } from '../../src/base/geometry.ts';
import { boundsOf } from '../../src/content/outline.ts';
import { WorldFiles } from '../../src/tools/world-files.ts';
import { corpus } from './corpus.js';

// Some of the corpus's pictures are not what the editor shows. There the format's reference wins.
const CORRECTIONS = {
  'tiled/examples/sticker-knight/map/sandbox.tmx': withoutTemplateInstances,
  'tiled/examples/sticker-knight/map/sandbox2.tmx': withoutTemplateInstances,
  'rs-tiled/assets/tiled_object_template.tmx': withoutTemplateInstances,
  'pytiled_parser/tests/test_data/map_tests/template/map.tmx': withoutTemplateInstances,
  'pytiled_parser/tests/test_data/layer_tests/all_layer_types/map.json': fromTmxTwin,
  'flame_ldtk/example/assets/world-simplified.ldtk': tilesOnly,
};

/** The picture for a row of PICTURES.tsv, and the boxes in which it shows nothing to go by. */
export async function referenceFor(row) {
  return { picture: readPng(row.picture), unknown: [], ...(await CORRECTIONS[row.entry]?.(row)) };
}

/** tmxrasterizer 1.8.2 loads no XML template, and draws a grey frame for each instance. */
async function withoutTemplateInstances({ entry }) {
  const tags = readFileSync(join(corpus, entry), 'utf8').matchAll(/<object id="(\d+)" template=/g);
  const ids = [...tags].map(([, id]) => id);
  const instances = (await objectsOf(entry)).filter(({ id }) => ids.includes(id.split('#')[1]));
  const frameOf = ({ x, y, box }) => inflate({ ...box, x, y }, 12);
  return { unknown: [...instances.map(boundsOf), ...instances.map(frameOf)] };
}

/** tmxrasterizer 1.8.2 ignores `repeatx` and `repeaty` in JSON. It draws the same map in TMX right. */
function fromTmxTwin({ picture }) {
  return { picture: readPng(picture.replace('.json.png', '.tmx.png')) };
}

/** LDtk left this level's background image and entities out of the picture: only tiles are there. */
function tilesOnly({ picture }) {
  const { width, data } = readPng(join(dirname(picture), 'Tiles.png'));
  const unknown = [];
  for (let pixel = 0; pixel < data.length / 4; pixel++) {
    if (data[pixel * 4 + 3] > 0) continue;
    unknown.push({ x: pixel % width, y: Math.floor(pixel / width), width: 1, height: 1 });
  }
  return { unknown };
}

async function objectsOf(entry) {
  const world = new WorldFiles(join(corpus, entry));
  const [first] = await world.index();
  return (await world.zone(first)).content.objects;
}

function readPng(path) {
  return PNG.sync.read(readFileSync(join(corpus, path)));
}
