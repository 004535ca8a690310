import { badFile, ZonekitError } from '../../base/errors.ts';
import { resolvePath } from '../../base/files.ts';
import { type Box, contains, overlaps } from '../../base/geometry.ts';
import { isJsonObject } from '../../base/json.ts';
import type { AtlasFrame, Insets, TimedFrame } from '../../content/atlas.ts';
import { validate } from '../../platform/validate.ts';
import { ManyPages, type NamedFrame, OnePage } from './json-schema.ts';
import { DEFAULT_DURATION_MS, type Pack, type StatedAnimation, unpackedQuad } from './pack.ts';
import { inNumberOrder } from './sequences.ts';
import { animationsOfTags } from './tags.ts';

const TOP_LEFT = { x: 0, y: 0 };

/** Reads TexturePacker's JSON, and Aseprite's, which adds to it. */
export function readJsonAtlas(json: unknown, url: string): Pack {
  const framesOn = (page: { image: string; scale: number }, frames: readonly NamedFrame[]) => {
    const image = resolvePath(url, page.image);
    const timed = frames.map((frame) => timedFrameOf(frame, image, page.scale));
    if (frames.some(({ triangles }) => triangles)) refuseInterlocking(timed, url);
    return timed;
  };

  if (isJsonObject(json) && 'textures' in json) {
    const { textures, animations } = validate(ManyPages, json, url);
    const frames = textures.flatMap((page) => framesOn(page, page.frames));
    return { url, frames, animations: listed(animations), related: [] };
  }
  if (!isJsonObject(json) || !('frames' in json)) {
    throw badFile(url, 'is not a sprite atlas: it has no "frames"');
  }
  const { meta, animations, frames: named } = validate(OnePage, json, url);
  // Tags count frames by position, which a tool that sorts an object's keys as text would upset.
  const unsorted = framesOn(meta, named);
  const frames = Array.isArray(json.frames) ? unsorted : inNumberOrder(unsorted);
  return {
    url,
    frames,
    animations: [...listed(animations), ...animationsOfTags(meta.frameTags, frames, url)],
    related: meta.related_multi_packs.map((path) => resolvePath(url, path)),
  };
}

/** A frame is drawn as its rectangle, which in a page of polygons may hold parts of other sprites. */
function refuseInterlocking(timed: readonly TimedFrame[], file: string): void {
  const frames = timed.map(({ frame }) => frame).sort((a, b) => a.crop.x - b.crop.x);
  let crossing: AtlasFrame[] = [];
  for (const frame of frames) {
    const { crop } = frame;
    crossing = crossing.filter((earlier) => earlier.crop.x + earlier.crop.width > crop.x);
    // Sprites that look the same share one rectangle.
    const isCopy = (other: Box) => contains(other, crop) && contains(crop, other);
    const other = crossing.find((each) => overlaps(each.crop, crop) && !isCopy(each.crop));
    if (other) {
      const reason = `it is packed as a polygon into the rectangle of "${other.name}"; pack with MaxRects`;
      throw new ZonekitError({ code: 'unsupported', file, place: `frame "${frame.name}"`, reason });
    }
    crossing.push(frame);
  }
}

function listed(animations: ReadonlyMap<string, string[]>): StatedAnimation[] {
  return [...animations].map(([name, frames]) => ({ name, frames, loops: true }));
}

function timedFrameOf(named: NamedFrame, image: string, scale: number): TimedFrame {
  const { frame: rect } = named;
  // Engines ignore these two in a frame that is not trimmed, so some packers fill them with anything.
  const { spriteSourceSize = TOP_LEFT, sourceSize = rect } = named.trimmed ? named : {};
  const kept = { ...spriteSourceSize, width: rect.w, height: rect.h };
  const width = sourceSize.w / scale;
  const height = sourceSize.h / scale;
  const { x, y } = named.anchor ?? named.pivot ?? TOP_LEFT;
  const frame = {
    name: named.filename,
    ...unpackedQuad({ image, corner: rect, kept, degrees: named.rotated ? 90 : 0, scale }),
    width,
    height,
    pivot: { x: x * width, y: y * height },
    borders: bordersOf(named, sourceSize, scale),
  };
  return { frame, durationMs: named.duration ?? DEFAULT_DURATION_MS };
}

/** The export for PixiJS gives the four edges, and the one for Phaser the middle. */
function bordersOf(
  { scale9Borders: middle, borders }: NamedFrame,
  whole: { w: number; h: number },
  scale: number,
): Insets | undefined {
  const edges = middle
    ? {
        left: middle.x,
        top: middle.y,
        right: whole.w - middle.x - middle.w,
        bottom: whole.h - middle.y - middle.h,
      }
    : borders;
  if (!edges) return undefined;
  const { left, top, right, bottom } = edges;
  return { left: left / scale, top: top / scale, right: right / scale, bottom: bottom / scale };
}
