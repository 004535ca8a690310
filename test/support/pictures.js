import { expect } from 'vitest';
import { referenceFor } from './reference-pictures.js';

const CHANNEL_TOLERANCE = 2;
const ALLOWED_SHARE = { exact: 0, close: 0.01 };

/** Asserts that RGBA pixels with straight alpha match a row of PICTURES.tsv. */
export async function expectToMatchPicture(image, row, { isFromCanvas = false } = {}) {
  const { picture, unknown } = await referenceFor(row);
  const framed = row.frame === 'trimmed' ? trim : (whole) => whole;
  const actual = framed(cleared(image, unknown));
  const expected = framed(cleared(picture, unknown));
  expect([actual.width, actual.height]).toEqual([expected.width, expected.height]);
  const compared = isFromCanvas ? [actual, expected].map(premultiplied) : [actual, expected];
  expect(shareThatDiffers(...compared)).toBeLessThanOrEqual(ALLOWED_SHARE[row.match]);
}

/**
 * A canvas holds colour times alpha in eight bits, so a faint pixel has few colours to take: at
 * alpha 34 it goes from 142 to 150, where a picture has 145. Both are compared as a screen shows them.
 */
function premultiplied({ data }) {
  const shown = (value, at) => (at % 4 === 3 ? value : Math.round((value * data[at | 3]) / 255));
  return { data: data.map(shown) };
}

function cleared({ width, height, data }, boxes) {
  const copy = Uint8Array.from(data);
  for (const box of boxes) {
    const left = Math.max(0, Math.floor(box.x));
    const right = Math.min(width, Math.ceil(box.x + box.width));
    for (let y = Math.max(0, Math.floor(box.y)); y < box.y + box.height; y++) {
      copy.fill(0, (y * width + left) * 4, (y * width + right) * 4);
    }
  }
  return { width, height, data: copy };
}

/** Of two images of one size. The colour of a pixel that cannot be seen does not count. */
export function shareThatDiffers({ data: first }, { data: second }) {
  let different = 0;
  for (let at = 0; at < first.length; at += 4) {
    if (first[at + 3] === 0 && second[at + 3] === 0) continue;
    let most = 0;
    for (let channel = at; channel < at + 4; channel++) {
      most = Math.max(most, Math.abs(first[channel] - second[channel]));
    }
    if (most > CHANNEL_TOLERANCE) different++;
  }
  return different / Math.max(1, first.length / 4);
}

/** Crops an image to what is not transparent. */
function trim({ width, height, data }) {
  let [left, top, right, bottom] = [width, height, 0, 0];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (data[(y * width + x) * 4 + 3] === 0) continue;
      left = Math.min(left, x);
      top = Math.min(top, y);
      right = Math.max(right, x + 1);
      bottom = y + 1;
    }
  }
  const size = { width: Math.max(0, right - left), height: Math.max(0, bottom - top) };
  const cropped = new Uint8Array(size.width * size.height * 4);
  for (let y = top; y < bottom; y++) {
    const row = data.subarray((y * width + left) * 4, (y * width + right) * 4);
    cropped.set(row, (y - top) * row.length);
  }
  return { ...size, data: cropped };
}
