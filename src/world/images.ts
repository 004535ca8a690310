import type { AssetCache } from '../assets/asset-cache.ts';
import type { ZonekitError } from '../base/errors.ts';
import { inSlices } from '../base/in-slices.ts';
import { type Job, waitFor } from '../base/job.ts';
import type { Loader } from '../base/loader.ts';
import { ATTEMPTS, backOffMs } from '../base/retry.ts';
import type { Scope } from '../base/scope.ts';
import type { OpenSource } from './open-source.ts';
import type { View } from './plugin.ts';

/** Loads images through the cache, and hands each to the view once. */
export class Images {
  readonly #assets: AssetCache;
  readonly #view: View | undefined;
  readonly #platformLoader: Loader;
  readonly #report: (error: unknown) => void;

  constructor(
    assets: AssetCache,
    view: View | undefined,
    platformLoader: Loader,
    report: (error: unknown) => void,
  ) {
    this.#report = report;
    this.#assets = assets;
    this.#view = view;
    this.#platformLoader = platformLoader;
    assets.register(this.#showing(platformLoader));
    if (view) assets.reserve(platformLoader.name);
  }

  /** Waits for a source's images, and holds them for `scope`. A headless world needs none. */
  *hold(urls: readonly string[], source: OpenSource, scope: Scope): Job {
    if (!this.#view) return;
    const awaited: Promise<unknown>[] = [];
    yield* inSlices(urls, (url) => {
      const load = this.#lease(url, source, scope);
      // Waiting takes a frame even for what is there, and most zones share their neighbours' images.
      if (!this.#assets.isReady(url, this.#platformLoader.name)) awaited.push(load);
    });
    if (awaited.length > 0) yield* waitFor(Promise.all(awaited));
  }

  /** For what is already on show. The view draws each image once it has come. */
  holdInBackground(urls: readonly string[], source: OpenSource, scope: Scope): void {
    if (!this.#view) return;
    for (const url of urls) this.#keepAskingFor(url, source, scope);
  }

  /** Keeps a holder's downloads going for `scope`. */
  holdThoseLoading(holder: string, scope: Scope): void {
    const loader = this.#showing(this.#platformLoader);
    for (const { url, kind, status } of this.#assets.heldBy(holder)) {
      if (kind === loader.name && status === 'loading')
        void this.#assets.holdResolved(scope, url, loader);
    }
  }

  /** Gets a level's own images onto the GPU, so that its first frame does not. */
  uploadHeldBy(holder: string): void {
    for (const { url } of this.#assets.heldBy(holder)) this.#view?.upload?.(url);
  }

  /** No load of a zone would try it again, so it would stay blank after the network is back. */
  #keepAskingFor(url: string, source: OpenSource, scope: Scope, failures = 0): void {
    this.#lease(url, source, scope).catch((error: ZonekitError) => {
      if (scope.signal.aborted) return;
      if (failures === 0 || !error.transient) this.#report(error);
      if (!error.transient) return;
      const askAgain = () => this.#keepAskingFor(url, source, scope, failures + 1);
      const timer = setTimeout(askAgain, backOffMs(ATTEMPTS + failures, error));
      scope.defer(() => clearTimeout(timer));
    });
  }

  #lease(url: string, source: OpenSource, scope: Scope): Promise<unknown> {
    const loader = this.#showing(source.imageLoader ?? this.#platformLoader);
    return this.#assets.holdResolved(scope, url, loader);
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
