/** Makes every opaque pixel of one 0xRRGGBB colour transparent, in place. */
export function clearColor(rgba: Uint8Array | Uint8ClampedArray, color: number): void {
  const pixels = new DataView(rgba.buffer, rgba.byteOffset, rgba.byteLength);
  const opaque = color * 0x100 + 0xff;
  for (let offset = 0; offset < rgba.length; offset += 4) {
    if (pixels.getUint32(offset) === opaque) pixels.setUint32(offset, 0);
  }
}
