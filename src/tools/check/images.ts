import { withoutFragment } from '../../base/files.ts';
import type { Size } from '../../base/geometry.ts';
import type { Problem } from '../../content/decoder.ts';
import { problemOf } from '../../sources/problem-of.ts';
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

  /** Of those that can be decoded. */
  async sizesOf(urls: readonly string[]): Promise<Map<string, Size>> {
    const sizes = new Map<string, Size>();
    for (const url of urls) {
      const size = await this.sizeOf(url);
      if (size) sizes.set(url, size);
    }
    return sizes;
  }

  /** Covers the images of tilesets that no zone draws from, too. */
  async checkReferences(): Promise<void> {
    for (const { kind, url, holder, place, declaredSize } of this.#findings.references) {
      const size = kind === 'image' && (await this.sizeOf(url));
      if (!size || !declaredSize || formatSize(size) === formatSize(declaredSize)) continue;
      const reason =
        `${this.#findings.nameOf(url)} is stated to be ${formatSize(declaredSize)} and is ` +
        `${formatSize(size)}; look over this file in its editor and save it`;
      const where = { file: holder, place };
      this.#findings.problem({ severity: 'warning', code: 'stale-size', ...where, reason });
    }
  }

  async #measure(file: string): Promise<Size | undefined> {
    try {
      const { width, height } = await this.#world.image(file);
      return { width, height };
    } catch (error) {
      this.#findings.problem(imageProblemOf(error, file));
      return undefined;
    }
  }
}

/** An image that only browsers can decode still draws in the game. */
export function imageProblemOf(thrown: unknown, file: string): Problem {
  const problem = problemOf(thrown, file);
  return problem.code === 'unsupported' ? { ...problem, severity: 'warning' } : problem;
}

function formatSize({ width, height }: Size): string {
  return `${width}x${height}`;
}
