import { partOf } from '../../content/accessor.ts';
import type { Model, ModelImage } from '../../content/model.ts';
import type { WorldFiles } from '../world-files.ts';
import type { Output } from './output.ts';
import { storeImage } from './store-image.ts';

/** Stores models' images as files of their own, so that zones which embed one image share a download. */
export class BakedModels {
  readonly #world: WorldFiles;
  readonly #output: Output;
  readonly #names = new Map<string, string>();

  constructor(world: WorldFiles, output: Output) {
    this.#world = world;
    this.#output = output;
  }

  async of(model: Model, file: string): Promise<Model> {
    const images: ModelImage[] = [];
    for (const image of model.images) {
      const url = this.#names.get(image.url) ?? (await this.#store(image, model, file));
      this.#names.set(image.url, url);
      images.push({ url, isKtx2: image.isKtx2 });
    }
    const moved = new Set(model.images.map(({ part }) => part));
    const parts = model.parts.map((part, index) => (moved.has(index) ? new Uint8Array() : part));
    return { ...model, parts, images };
  }

  async #store({ url, part, isKtx2 }: ModelImage, model: Model, file: string): Promise<string> {
    const bytes = part === undefined ? await this.#world.read(url) : partOf(model, part);
    if (isKtx2) return this.#output.add(bytes, 'ktx2');
    return storeImage(bytes, part === undefined ? url : file, this.#output);
  }
}
