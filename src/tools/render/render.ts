import { usageError, ZonekitError } from '../../base/errors.ts';
import { type Box, type Point, translate, union } from '../../base/geometry.ts';
import type { RgbaImage } from '../../content/images.ts';
import { LIMITS } from '../../content/limits.ts';
import type { ZoneEntry } from '../../content/zone-entry.ts';
import { forZone } from '../for-zone.ts';
import { firstOf } from '../wording.ts';
import { is3d, type OnProgress, spaceOf, WorldFiles } from '../world-files.ts';
import { Canvas } from './canvas.ts';
import { ImageCache } from './image-cache.ts';
import { drawBackground, ZonePainter } from './zone-painter.ts';

export interface RenderOptions {
  /** Draws exactly the bounds of this zone. Default: a whole space. */
  readonly zone?: string;
  /** Default: the first zone's. */
  readonly space?: string;
  readonly scale?: number;
  /** Whether each zone lies on its background colour. */
  readonly background?: boolean;
  readonly onProgress?: OnProgress;
}

interface Picture extends RgbaImage {
  /** What it shows, in the coordinates of the space. */
  readonly frame: Box;
}

const NAMES_IN_AN_ERROR = 10;

/** Only one zone is in memory at a time, so each is read twice: to measure and to draw. */
export async function render(
  location: string | URL,
  options: RenderOptions = {},
): Promise<Picture> {
  const { scale = 1, onProgress } = options;
  if (!(scale > 0 && scale < Infinity)) throw usageError('the scale must be a number above 0');
  const world = new WorldFiles(location);
  const entries = choose(await world.index(), options, world.url);

  if (entries.some(is3d)) throw only2d(world.url);

  let steps = 0;
  const read = async (entry: ZoneEntry) => {
    onProgress?.(steps++, 2 * entries.length);
    return (await forZone(entry, world.zone(entry))).content;
  };
  const boxes: Box[] = [];
  const fills = [];
  for (const entry of entries) {
    const { bounds, frame = bounds, background } = await read(entry);
    if (options.background && background)
      fills.push({ background, box: frame, origin: entry.origin });
    boxes.push(translate(options.zone === undefined ? frame : bounds, entry.origin));
  }

  const frame = union(boxes);
  const canvas = canvasFor(frame, scale, world.url);
  const toCanvas = ({ x, y }: Point) => {
    const [tx, ty] = [(x - frame.x) * scale, (y - frame.y) * scale];
    return { a: scale, b: 0, c: 0, d: scale, tx, ty };
  };
  // All of them first, as in the views, since a tall tile may overhang the next zone.
  for (const { background, box, origin } of fills)
    drawBackground(canvas, background, box, toCanvas(origin));
  const cache = new ImageCache(world);
  for (const entry of entries) {
    const content = await read(entry);
    const images = await forZone(entry, cache.imagesOf(content.images));
    new ZonePainter(canvas, content, images, toCanvas(entry.origin)).drawLayers();
  }
  return { ...canvas.image, frame };
}

function only2d(file: string): ZonekitError {
  const reason = 'is a 3D world, and render draws only 2D ones; look at it with `zonekit play`';
  return new ZonekitError({ code: 'unsupported', file, reason });
}

function choose(
  entries: readonly ZoneEntry[],
  { zone, space }: RenderOptions,
  file: string,
): ZoneEntry[] {
  const having = (what: string, nameOf: (entry: ZoneEntry) => string, wanted: string) => {
    const found = entries.filter((entry) => nameOf(entry) === wanted);
    if (found.length > 0) return found;
    const names = [...new Set(entries.map(nameOf))].map((name) => `"${name}"`);
    const reason = `has no ${what} "${wanted}"; it has ${firstOf(names, NAMES_IN_AN_ERROR)}`;
    throw new ZonekitError({ code: 'usage', file, reason });
  };
  const [first] = entries;
  if (!first) throw new ZonekitError({ code: 'usage', file, reason: 'has no zones to draw' });
  if (zone !== undefined) return having('zone', (entry) => entry.id, zone).slice(0, 1);
  return having('space', spaceOf, space ?? spaceOf(first));
}

function canvasFor(frame: Box, scale: number, file: string): Canvas {
  const pixelsAt = (factor: number, length: number) => Math.max(1, Math.round(length * factor));
  const fits = (factor: number) =>
    pixelsAt(factor, frame.width) * pixelsAt(factor, frame.height) <= LIMITS.imagePixels;
  const [width, height] = [pixelsAt(scale, frame.width), pixelsAt(scale, frame.height)];
  if (fits(scale)) return new Canvas(width, height);

  let smaller = 2 ** Math.floor(Math.log2(scale));
  while (!fits(smaller)) smaller /= 2;
  const reason =
    `a picture of ${width}x${height} is over the limit of ${LIMITS.imagePixels} pixels; ` +
    `use --scale ${smaller}, or draw one zone with --zone`;
  throw new ZonekitError({ code: 'too-large', file, reason });
}
