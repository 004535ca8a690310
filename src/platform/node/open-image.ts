import type { Sharp, SharpOptions } from 'sharp';
import { toZonekitError } from '../../base/errors.ts';

/** sharp is native code, so only a command that needs pixels loads it. Callers keep to zonekit's own limit. */
export async function openImage(bytes: Uint8Array, options: SharpOptions): Promise<Sharp> {
  const { default: sharp } = await import('sharp').catch((error) => {
    // The fault is the installation's, and must not be taken for the image's.
    throw toZonekitError(error);
  });
  return sharp(bytes, { limitInputPixels: false, ...options });
}
