import { decode as decodeBmp } from 'bmp-ts';
import { imageSize } from 'image-size';
import { decode as decodeJpeg } from 'jpeg-js';
import { GifReader } from 'omggif';
import { PNG } from 'pngjs';
import { badFile, messageOf, ZonekitError } from '../../base/errors.ts';
import { type Bytes, withoutFragment } from '../../base/files.ts';
import { IMAGE_EXTENSIONS, type RgbaImage, transparentColorOf } from '../../content/images.ts';
import { LIMITS, tooLarge } from '../../content/limits.ts';
import { decodeAseprite, isAseprite } from '../aseprite/decode-aseprite.ts';
import { clearColor } from '../transparent-color.ts';

const DECODERS: Partial<Record<string, (file: Buffer, url: string) => RgbaImage>> = {
  png: readPng,
  jpg: readJpeg,
  gif: readGif,
  bmp: readBmp,
};

const GIF_WIDTH_AT = 6;
const PNG_SIGNATURE_BYTES = 8;
/** A chunk's length, type and checksum. */
const PNG_CHUNK_FRAME_BYTES = 12;
/** A capital marks a chunk that no reader may skip. */
const PNG_PIXEL_CHUNKS = /^[A-Z]|tRNS/;

/** Decodes by content, as a browser does, and applies the transparent colour that `url` names. */
export async function decodeImage(bytes: Bytes, url: string): Promise<RgbaImage> {
  const file = withoutFragment(url);
  try {
    const image = isAseprite(bytes) ? await decodeAseprite(bytes, file) : decode(bytes, file);
    const color = transparentColorOf(url);
    if (color !== undefined) clearColor(image.data, color);
    return image;
  } catch (error) {
    if (error instanceof ZonekitError) throw error;
    throw badFile(file, `is cut short, or is not an image (${messageOf(error)}); export it again`);
  }
}

function decode(bytes: Bytes, file: string): RgbaImage {
  const { type = '', width, height } = imageSize(bytes);
  checkSize(width, height, file);
  const read = DECODERS[type];
  if (read) return read(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length), file);
  if (!IMAGE_EXTENSIONS.includes(type))
    throw badFile(file, `browsers cannot draw ${type} as a tile image; save it as PNG`);
  const reason = `browsers can draw ${type}, but zonekit’s commands cannot read it; save it as PNG`;
  throw new ZonekitError({ code: 'unsupported', file, reason });
}

function checkSize(width: number, height: number, file: string): void {
  if (width * height <= LIMITS.imagePixels) return;
  throw tooLarge(file, `the image, ${width}x${height},`, `${LIMITS.imagePixels} pixels`);
}

/** Browsers ignore damage outside the pixels, and whatever follows the end. pngjs refuses both. */
function readPng(file: Buffer): RgbaImage {
  const kept = [file.subarray(0, PNG_SIGNATURE_BYTES)];
  for (let at = PNG_SIGNATURE_BYTES, type = ''; type !== 'IEND'; ) {
    const end = at + PNG_CHUNK_FRAME_BYTES + file.readUInt32BE(at);
    type = file.toString('latin1', at + 4, at + 8);
    if (PNG_PIXEL_CHUNKS.test(type)) kept.push(file.subarray(at, end));
    at = end;
  }
  return rgbaImage(PNG.sync.read(Buffer.concat(kept)));
}

function readJpeg(file: Buffer): RgbaImage {
  const limits = { maxResolutionInMP: LIMITS.imagePixels / 1e6, maxMemoryUsageInMB: 4096 };
  return rgbaImage(decodeJpeg(file, { useTArray: true, ...limits }));
}

/** The first frame. Browsers enlarge the image to hold it, where omggif would wrap its rows. */
function readGif(file: Buffer, url: string): RgbaImage {
  const stated = new GifReader(file);
  const frame = stated.frameInfo(0);
  const width = Math.max(stated.width, frame.x + frame.width);
  const height = Math.max(stated.height, frame.y + frame.height);
  checkSize(width, height, url);
  const enlarged = Buffer.from(file);
  enlarged.writeUInt16LE(width, GIF_WIDTH_AT);
  const reader = new GifReader(enlarged);
  const data = new Uint8Array(width * height * 4);
  // omggif reports damaged pixels only by printing, which would also spoil a command's output.
  const { log } = console;
  console.log = (warning: string) => {
    throw new Error(warning);
  };
  try {
    reader.decodeAndBlitFrameRGBA(0, data);
  } finally {
    console.log = log;
  }
  return { width, height, data };
}

function readBmp(file: Buffer): RgbaImage {
  const image = rgbaImage(
    decodeBmp(file, { toRGBA: true, maxResolutionInMP: LIMITS.imagePixels / 1e6 }),
  );
  // A file without an alpha channel comes back with 0 in its place.
  const { data } = image;
  if (data.every((value, at) => at % 4 !== 3 || value === 0)) {
    for (let at = 3; at < data.length; at += 4) data[at] = 0xff;
  }
  return image;
}

function rgbaImage({
  width,
  height,
  data,
}: {
  width: number;
  height: number;
  data: Uint8Array;
}): RgbaImage {
  return { width, height, data: new Uint8Array(data) };
}
