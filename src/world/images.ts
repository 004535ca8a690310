import type { Assets } from '../assets/asset-cache.ts';
import { type Job, waitFor } from '../base/job.ts';
import type { Loader } from '../base/loader.ts';
import type { Scope } from '../base/scope.ts';
import type { OpenSource } from './open-source.ts';
import type { View } from './plugin.ts';

/** Loads images through the cache, and hands each to the view once. */
export class Images {
  readonly #assets: Assets;
  readonly #view: View | undefined;
  readonly #platformLoader: Loader;

  constructor(assets: Assets, view: View | undefined, platformLoader: Loader) {
    this.#assets = assets;
    this.#view = view;
    this.#platformLoader = platformLoader;
    assets.register(this.#showing(platformLoader));
  }

  /** Waits for a source's images, and holds them for `scope`. A headless world needs none. */
  *hold(urls: readonly string[], source: OpenSource, scope: Scope): Job {
    if (!this.#view || urls.length === 0) return;
    const loader = this.#showing(source.reader.imageLoader ?? this.#platformLoader);
    yield* waitFor(Promise.all(urls.map((url) => this.#assets.hold(scope, url, loader))));
  }

  #showing(loader: Loader): Loader {
    return {
      ...loader,
      load: async (context) => {
        const loaded = await loader.load(context);
        context.scope.signal.throwIfAborted();
        this.#view?.addImage(context.url, loaded.value as ImageBitmap, context.scope);
        return loaded;
      },
    };
  }
}
