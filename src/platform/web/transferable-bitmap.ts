/** WebKitGTK and WPE, as under Tauri on Linux. Chromium's number is frozen at 537. */
const WEBKIT_ON_LINUX = /Linux.*AppleWebKit\/6/;

/**
 * WebKit on Linux keeps a worker's bitmap in that thread's GPU context, and the page's WebGL then
 * draws it black. A clone is in plain memory. Other browsers are spared the copy.
 */
export function transferableBitmap(bitmap: ImageBitmap): ImageBitmap {
  if (!WEBKIT_ON_LINUX.test(navigator.userAgent)) return bitmap;
  try {
    return structuredClone(bitmap);
  } finally {
    bitmap.close();
  }
}
