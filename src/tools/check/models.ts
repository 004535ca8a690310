import { partOf } from '../../content/accessor.ts';
import { decodedBytesOf } from '../../content/images.ts';
import type { Model, ModelImage } from '../../content/model.ts';
import type { ZoneEntry } from '../../content/zone-entry.ts';
import { decodeImage } from '../../platform/node/decode-image.ts';
import type { WorldFiles } from '../world-files.ts';
import type { Findings } from './findings.ts';
import { type ImageCheck, imageProblemOf } from './images.ts';

/** Reads what a 3D zone has beside its own file: its images and its stand-in. */
export class ModelCheck {
  readonly #world: WorldFiles;
  readonly #findings: Findings;
  readonly #images: ImageCheck;
  readonly #bytesOfImage = new Map<string, number>();

  constructor(world: WorldFiles, findings: Findings, images: ImageCheck) {
    this.#world = world;
    this.#findings = findings;
    this.#images = images;
  }

  async checkStandIn(entry: ZoneEntry): Promise<void> {
    const file = entry.standIn;
    if (file === undefined) return;
    try {
      const { content } = await this.#world.zone({ ...entry, file });
      await this.imageBytesOf(content.model, file);
    } catch (error) {
      this.#findings.failure(error, file);
    }
  }

  /** The memory that a model's images take once decoded. KTX2 counts as its file's size. */
  async imageBytesOf(model: Model | undefined, file: string): Promise<number> {
    if (!model) return 0;
    let sum = 0;
    for (const image of model.images) {
      const bytes = this.#bytesOfImage.get(image.url) ?? (await this.#measure(image, model, file));
      this.#bytesOfImage.set(image.url, bytes);
      sum += bytes;
    }
    return sum;
  }

  async #measure({ url, part, isKtx2 }: ModelImage, model: Model, file: string): Promise<number> {
    const embedded = part === undefined ? undefined : partOf(model, part);
    try {
      if (isKtx2) return (embedded ?? (await this.#world.read(url))).length;
      const size = await (embedded ? decodeImage(embedded, file) : this.#images.sizeOf(url));
      return size ? decodedBytesOf(size) : 0;
    } catch (thrown) {
      const where = embedded ? { file, place: 'an embedded image' } : { file: url };
      this.#findings.problem({ ...imageProblemOf(thrown, url), ...where });
      return 0;
    }
  }
}
