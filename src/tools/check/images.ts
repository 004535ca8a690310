import { hasCode } from '../../base/errors.ts';
import { withoutFragment } from '../../base/files.ts';
import type { Size } from '../../base/geometry.ts';
import { readEachOnce } from '../../sources/read-once.ts';
import type { WorldFiles } from '../world-files.ts';
import type { Findings } from './findings.ts';

/** Decodes each image once, reports those that fail, and keeps only their sizes. */
export class ImageCheck {
  readonly #world: WorldFiles;
  readonly #findings: Findings;
  readonly #sizeOfFile = readEachOnce((file) => this.#measure(file));

  constructor(world: WorldFiles, findings: Findings) {
    this.#world = world;
    this.#findings = findings;
  }

  sizeOf(url: string): Promise<Size | undefined> {
    return this.#sizeOfFile(withoutFragment(url));
  }

  /** Covers the images of tilesets that no zone draws from, too. */
  async checkReferences(): Promise<void> {
    for (const { kind, url, holder, place, declaredSize } of this.#findings.references) {
      const size = kind === 'image' && (await this.sizeOf(url));
      if (!size || !declaredSize || formatSize(size) === formatSize(declaredSize)) continue;
      const reason =
        `${this.#findings.nameOf(url)} is stated to be ${formatSize(declaredSize)} and is ` +
        `${formatSize(size)}; look over this file in its editor and save it`;
      this.#findings.problem({
        severity: 'warning',
        code: 'stale-size',
        file: holder,
        place,
        reason,
      });
    }
  }

  async #measure(file: string): Promise<Size | undefined> {
    try {
      const { width, height } = await this.#world.image(file);
      return { width, height };
    } catch (error) {
      const drawsInBrowsers = hasCode(error, 'unsupported');
      this.#findings.failure(error, file, drawsInBrowsers ? 'warning' : 'error');
      return undefined;
    }
  }
}

function formatSize({ width, height }: Size): string {
  return `${width}x${height}`;
}
