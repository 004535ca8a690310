import { badFile } from '../../base/errors.ts';
import type { Bytes } from '../../base/files.ts';
import type { Point, Size } from '../../base/geometry.ts';
import { ByteReader } from './byte-reader.ts';

/** An Aseprite file's first frame, with its pixels not yet inflated. */
export interface Sprite extends Size {
  readonly url: string;
  /** 4 for RGBA, 2 for greyscale, 1 for indexed. */
  readonly pixelBytes: number;
  readonly transparentIndex: number;
  readonly hasLayerOpacity: boolean;
  /** Whether a group is drawn by itself first, and then with its own opacity and blend mode. */
  readonly composesGroups: boolean;
  /** RGBA by index. */
  readonly palette: Uint8Array;
  /** From back to front, each group before its children. */
  readonly layers: SpriteLayer[];
  readonly tilesets: Map<number, SpriteTileset>;
  /** By `celKey`, and of every frame, since a cel may be a link into another. */
  readonly cels: Map<number, Cel>;
}

export interface SpriteLayer {
  readonly index: number;
  readonly isShown: boolean;
  readonly isBackground: boolean;
  readonly isGroup: boolean;
  /** How many groups it lies in. */
  readonly level: number;
  readonly blendMode: number;
  readonly opacity: number;
  readonly tileset: number | undefined;
}

interface SpriteTileset extends Size {
  readonly count: number;
  /** All tiles in one column, compressed. Absent where they are in another file. */
  readonly data: Bytes | undefined;
}

export interface Cel extends Point {
  readonly opacity: number;
  readonly type: number;
  readonly zIndex: number;
  readonly body: Bytes;
}

const FRAME_MAGIC = 0xf1fa;
const Chunk = {
  oldPalette: 0x0004,
  oldestPalette: 0x0011,
  layer: 0x2004,
  cel: 0x2005,
  palette: 0x2019,
  tileset: 0x2023,
} as const;

export function celKey(frame: number, layer: number): number {
  return frame * 0x10000 + layer;
}

export function readSprite(bytes: Bytes, url: string): Sprite {
  const file = new ByteReader(bytes, url);
  const { frames, sprite } = readHeader(new ByteReader(file.take(128), url), url);
  let hasPalette = false;
  for (let frame = 0; frame < frames; frame++) {
    for (const chunk of chunksOf(file.block(), url)) {
      const type = chunk.word();
      if (type === Chunk.cel) sprite.cels.set(celKey(frame, chunk.word()), readCel(chunk));
      if (frame > 0) continue;
      if (type === Chunk.layer) sprite.layers.push(readLayer(chunk, sprite));
      if (type === Chunk.tileset) sprite.tilesets.set(chunk.dword(), readTileset(chunk));
      if (type === Chunk.palette) readPalette(chunk, sprite.palette);
      hasPalette ||= type === Chunk.palette;
      if (type === Chunk.oldPalette && !hasPalette) readOldPalette(chunk, sprite.palette, 255);
      if (type === Chunk.oldestPalette && !hasPalette) readOldPalette(chunk, sprite.palette, 63);
    }
  }
  return sprite;
}

function readHeader(header: ByteReader, url: string): { frames: number; sprite: Sprite } {
  header.take(6);
  const frames = header.word();
  const size = { width: header.word(), height: header.word() };
  const bits = header.word();
  const flags = header.dword();
  header.take(10);
  if (frames * size.width * size.height === 0 || ![8, 16, 32].includes(bits)) {
    throw badFile(url, 'has a damaged Aseprite header');
  }
  const sprite = {
    url,
    ...size,
    pixelBytes: bits / 8,
    transparentIndex: header.byte(),
    hasLayerOpacity: (flags & 1) !== 0,
    composesGroups: (flags & 2) !== 0,
    palette: new Uint8Array(256 * 4),
    layers: [],
    tilesets: new Map(),
    cels: new Map(),
  };
  return { frames, sprite };
}

function* chunksOf(frame: ByteReader, url: string): Iterable<ByteReader> {
  if (frame.word() !== FRAME_MAGIC) throw badFile(url, 'has a damaged frame');
  const oldCount = frame.word();
  frame.take(4);
  for (let left = frame.dword() || oldCount; left > 0; left--) yield frame.block();
}

function readLayer(chunk: ByteReader, sprite: Sprite): SpriteLayer {
  const [flags, type, level] = [chunk.word(), chunk.word(), chunk.word()];
  chunk.take(4);
  const blendMode = chunk.word();
  const opacity = chunk.byte() / 255;
  chunk.take(3);
  chunk.skipString();
  const isReference = (flags & 64) !== 0;
  return {
    index: sprite.layers.length,
    isShown: (flags & 1) !== 0 && !isReference,
    isBackground: (flags & 8) !== 0,
    isGroup: type === 1,
    level,
    blendMode,
    opacity: sprite.hasLayerOpacity ? opacity : 1,
    tileset: type === 2 ? chunk.dword() : undefined,
  };
}

function readCel(chunk: ByteReader): Cel {
  const position = { x: chunk.short(), y: chunk.short() };
  const opacity = chunk.byte() / 255;
  const type = chunk.word();
  const zIndex = chunk.short();
  chunk.take(5);
  return { ...position, opacity, type, zIndex, body: chunk.take(chunk.left) };
}

function readTileset(chunk: ByteReader): SpriteTileset {
  const flags = chunk.dword();
  const tiles = { count: chunk.dword(), width: chunk.word(), height: chunk.word() };
  chunk.take(16);
  chunk.skipString();
  if (flags & 1) chunk.take(8);
  return { ...tiles, data: flags & 2 ? chunk.take(chunk.dword()) : undefined };
}

function readPalette(chunk: ByteReader, palette: Uint8Array): void {
  chunk.take(4);
  const first = chunk.dword();
  const last = Math.min(chunk.dword(), 255);
  chunk.take(8);
  for (let index = first; index <= last; index++) {
    const isNamed = chunk.word() & 1;
    palette.set(chunk.take(4), index * 4);
    if (isNamed) chunk.skipString();
  }
}

function readOldPalette(chunk: ByteReader, palette: Uint8Array, brightest: number): void {
  let index = 0;
  for (let packets = chunk.word(); packets > 0; packets--) {
    index += chunk.byte();
    for (let left = chunk.byte() || 256; left > 0 && index < 256; left--) {
      const rgb = chunk.take(3).map((value) => Math.round((value * 255) / brightest));
      palette.set([...rgb, 255], 4 * index++);
    }
  }
}
