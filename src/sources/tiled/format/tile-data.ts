import { Decompress } from 'fzstd';
import { messageOf } from '../../../base/errors.ts';
import type { Bytes } from '../../../base/files.ts';
import { inflate } from '../../../platform/inflate.ts';
import type { TiledChunk, TiledTileLayer } from './map.ts';
import { isGid } from './values.ts';

const GID_BYTES = 4;
const MAX_GID = 0xffff_ffff;
const ZSTD_SINGLE_SEGMENT = 0x20;
const ZSTD_BLOCK_LOG = 17;
const [SPACE, COMMA, ZERO, NINE] = [0x20, 0x2c, 0x30, 0x39];

/**
 * The global tile ids of a rectangle of cells, row by row.
 * Throws a plain Error, for the caller to add the file and place.
 */
export async function decodeGids(
  { data, width, height }: TiledChunk,
  { encoding, compression }: TiledTileLayer,
): Promise<Uint32Array> {
  const cells = width * height;
  if (typeof data !== 'string') return fromList(data, cells);
  if (encoding !== 'base64') return fromCsv(data, cells);
  const bytes = await decompress(fromBase64(data), compression, cells * GID_BYTES);
  checkCount(bytes.length / GID_BYTES, cells);
  return new Uint32Array(bytes.buffer, bytes.byteOffset, cells);
}

function checkCount(found: number, cells: number): void {
  if (found !== cells) throw new Error(`it holds ${found} tiles for ${cells} cells`);
}

function fromList(list: readonly unknown[], cells: number): Uint32Array {
  checkCount(list.length, cells);
  const gids = new Uint32Array(cells);
  for (let index = 0; index < cells; index++) {
    const gid = list[index];
    if (typeof gid !== 'number' || !isGid(gid)) throw notATile(index);
    gids[index] = gid;
  }
  return gids;
}

/** Reads digit by digit, since splitting would make a string for each cell. */
function fromCsv(text: string, cells: number): Uint32Array {
  const gids = new Uint32Array(cells);
  let found = 0;
  let inNumber = false;
  let gid = 0;
  for (let at = 0; at <= text.length; at++) {
    const code = at < text.length ? text.charCodeAt(at) : SPACE;
    if (code >= ZERO && code <= NINE) {
      gid = gid * 10 + code - ZERO;
      inNumber = true;
    } else if ((code !== COMMA && code > SPACE) || gid > MAX_GID) {
      throw notATile(found);
    } else if (inNumber) {
      gids[found++] = gid;
      gid = 0;
      inNumber = false;
    }
  }
  checkCount(found, cells);
  return gids;
}

function notATile(index: number): Error {
  return new Error(`entry ${index + 1} is not a tile id`);
}

function fromBase64(text: string): Bytes {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}

async function decompress(
  bytes: Bytes,
  compression: TiledTileLayer['compression'],
  maxBytes: number,
): Promise<Bytes> {
  if (compression === undefined) return bytes;
  try {
    if (compression === 'zstd') return inflateZstd(bytes, maxBytes);
    return await inflate(bytes, compression === 'zlib' ? 'deflate' : 'gzip', maxBytes);
  } catch (error) {
    throw new Error(`${compression}: ${messageOf(error) || 'invalid data'}`);
  }
}

function inflateZstd(bytes: Bytes, maxBytes: number): Bytes {
  narrowWindow(bytes, maxBytes);
  const inflated = new Uint8Array(maxBytes);
  let length = 0;
  new Decompress((block) => {
    if (length + block.length > maxBytes) {
      throw new Error(`it inflates to more than the ${maxBytes} bytes expected`);
    }
    inflated.set(block, length);
    length += block.length;
  }).push(bytes, true);
  return inflated.subarray(0, length);
}

/**
 * fzstd copies its whole window for each block, and a frame may ask for gigabytes. No frame needs
 * more than its content, so the size in its header is lowered to that.
 */
function narrowWindow(frame: Bytes, contentBytes: number): void {
  const [flags = 0, stated = 0] = frame.subarray(4, 6);
  if (flags & ZSTD_SINGLE_SEGMENT) return;
  const exponent = Math.max(ZSTD_BLOCK_LOG, Math.ceil(Math.log2(contentBytes))) - 10;
  frame[5] = Math.min(stated, exponent << 3);
}
