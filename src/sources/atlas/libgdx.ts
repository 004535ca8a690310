import { badFile } from '../../base/errors.ts';
import { resolvePath } from '../../base/files.ts';
import type { AtlasFrame, Insets, TimedFrame } from '../../content/atlas.ts';
import { STRAIGHT_ALPHA } from '../../content/images.ts';
import { DEFAULT_DURATION_MS, type Pack, unpackedQuad } from './pack.ts';
import { animationsOf, type NumberedFrame } from './sequences.ts';

/** A sprite's name, and the `key: value` lines under it. */
interface Region {
  readonly url: string;
  readonly image: string;
  readonly name: string;
  readonly line: number;
  readonly fields: Map<string, string>;
}

/** libGDX turns anticlockwise. */
const CLOCKWISE_DEGREES = new Map([
  ['false', 0],
  ['0', 0],
  ['true', 270],
  ['90', 270],
  ['180', 180],
  ['270', 90],
]);

const NO_INSETS: Insets = { left: 0, top: 0, right: 0, bottom: 0 };

export function readLibgdx(text: string, url: string): Pack {
  const frames: TimedFrame[] = [];
  const indexed: NumberedFrame[] = [];
  for (const region of regionsIn(text, url)) {
    const [index = -1] = numbersOf(region, 'index', 1);
    // The packer took the index from the end of the image's name.
    const name = index < 0 ? region.name : `${region.name}_${index}`;
    const timed = { frame: frameOf(region, name), durationMs: DEFAULT_DURATION_MS };
    frames.push(timed);
    if (index >= 0) indexed.push({ sequence: region.name, number: index, timed });
  }
  return { url, frames, animations: animationsOf(indexed), related: [] };
}

/** The first name after a blank line is a page's image, and those that follow are its regions. */
function* regionsIn(text: string, url: string): Iterable<Region> {
  let image: string | undefined;
  let region: Region | undefined;
  for (const [index, untrimmed] of text.split(/\r\n?|\n/).entries()) {
    const line = untrimmed.trim();
    const colon = line.indexOf(':');
    if (colon >= 0) {
      const [key, value] = [line.slice(0, colon).trim(), line.slice(colon + 1).trim()];
      if (region) region.fields.set(key, value);
      // The packer has multiplied such a page by its alpha, which must not be done again.
      else if (image && key === 'pma' && value === 'true') image += STRAIGHT_ALPHA;
      continue;
    }
    if (region) yield region;
    region = undefined;
    if (line === '') image = undefined;
    else if (image === undefined) image = resolvePath(url, line);
    else region = { url, image, name: line, line: index + 1, fields: new Map() };
  }
  if (region) yield region;
}

function frameOf(region: Region, name: string): AtlasFrame {
  const [x = 0, y = 0, width = 0, height = 0] = boundsOf(region);
  const [left = 0, bottom = 0, wholeWidth, wholeHeight] = region.fields.has('offsets')
    ? numbersOf(region, 'offsets', 4)
    : oldOffsetsOf(region);
  const size = { width: wholeWidth || width, height: wholeHeight || height };
  const kept = { x: left, y: size.height - bottom - height, width, height };
  const degrees = CLOCKWISE_DEGREES.get(region.fields.get('rotate') ?? 'false');
  if (degrees === undefined) throw fault(region, '"rotate" is not true, false or a quarter turn');
  const borders = insetsOf(region, 'split');
  return {
    name,
    ...unpackedQuad({ image: region.image, corner: { x, y }, kept, degrees, scale: 1 }),
    ...size,
    pivot: { x: 0, y: 0 },
    borders,
    padding: insetsOf(region, 'pad', borders) ?? borders,
  };
}

function boundsOf(region: Region): number[] {
  const bounds = region.fields.has('bounds')
    ? numbersOf(region, 'bounds', 4)
    : [...numbersOf(region, 'xy', 2), ...numbersOf(region, 'size', 2)];
  if (bounds.length === 4 && bounds.every((value) => value >= 0)) return bounds;
  throw fault(region, 'a region has no place in its image; the file is cut short, or is no atlas');
}

function oldOffsetsOf(region: Region): number[] {
  const [left = 0, bottom = 0] = numbersOf(region, 'offset', 2);
  return [left, bottom, ...numbersOf(region, 'orig', 2)];
}

/** A side of -1 is not set, and is as in `unset`. */
function insetsOf(region: Region, key: string, unset = NO_INSETS): Insets | undefined {
  if (!region.fields.has(key)) return undefined;
  const sides = numbersOf(region, key, 4).map((side) => (side === -1 ? undefined : side));
  const [left = unset.left, right = unset.right, top = unset.top, bottom = unset.bottom] = sides;
  return { left, top, right, bottom };
}

/** Exactly `count` numbers, or none where the region has no such field. */
function numbersOf(region: Region, key: string, count: number): number[] {
  const values = region.fields.get(key)?.split(',');
  if (!values) return [];
  if (values.length === count && values.every((value) => /^-?\d{1,9}$/.test(value.trim()))) {
    return values.map(Number);
  }
  const expected = count === 1 ? 'a whole number' : `${count} whole numbers`;
  throw fault(region, `"${key}" is not ${expected}`);
}

function fault({ url, line }: Region, reason: string): Error {
  return badFile(url, reason, `line ${line}`);
}
