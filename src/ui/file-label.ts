import { fileNameOf } from '../base/files.ts';

/** What to call a file on the screen. A `data:` URL has no name. */
export function fileLabel(url: string): string {
  return url.startsWith('data:') ? 'embedded image' : fileNameOf(url);
}
