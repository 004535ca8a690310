import { badFile, displayUrl, usageError } from '../base/errors.ts';
import { type Files, fileKeyOf, type OnDownload } from '../base/files.ts';
import type { Loader } from '../base/loader.ts';
import { withRetries } from '../base/retry.ts';
import { Scope } from '../base/scope.ts';
import { SetsByKey } from '../base/sets-by-key.ts';
import { Asset, type AssetInfo, keyOf, type Lease } from './asset.ts';
import { Loaders } from './loaders.ts';

/** The part of the cache that games use. */
export interface Assets {
  /** What all assets take, held or not. */
  readonly bytes: number;
  readonly budgetBytes: number;
  register(loader: Loader): void;
  /** Holds an asset until `release()`. Without a loader, the file's extension chooses one. */
  lease<Value>(url: string | URL, loader?: Loader<Value> | string): Lease<Value>;
  /** Holds an asset until `scope` ends. */
  hold<Value>(scope: Scope, url: string | URL, loader?: Loader<Value> | string): Promise<Value>;
  list(): AssetInfo[];
}

interface AssetCacheOptions {
  readonly files: Files;
  readonly resolve: (url: string | URL) => string;
  readonly budgetBytes: number;
  readonly report: (error: unknown) => void;
}

/** Loads each file once, counts who holds it, and evicts what nobody holds, oldest first. */
export class AssetCache implements Assets {
  readonly budgetBytes: number;
  /** How often a download has brought bytes. */
  piecesReceived = 0;
  readonly #options: AssetCacheOptions;
  readonly #loaders = new Loaders();
  readonly #byKey = new Map<string, Asset>();
  /** The same assets, by the file that they come from. */
  readonly #byFile = new SetsByKey<Asset>();
  /** Every asset with the bytes counted for it, those whose file has changed since included. */
  readonly #counted = new Map<Asset, number>();
  readonly #unheld = new Set<Asset>();
  readonly #leasesOf = new SetsByKey<{ readonly asset: Asset }>();
  /** What each loader is waiting for, by key. An object for each wait, since two may be alike. */
  readonly #awaited = new SetsByKey<{ readonly wanted: string }>();
  #bytes = 0;
  #isTrimming = false;
  #disposed = false;

  constructor(options: AssetCacheOptions) {
    this.#options = options;
    this.budgetBytes = options.budgetBytes;
  }

  get bytes(): number {
    return this.#bytes;
  }

  resolve(url: string | URL): string {
    return this.#options.resolve(url);
  }

  register(loader: Loader): void {
    this.#loaders.register(loader);
  }

  /** Refuses the game's loaders this name from now on. */
  reserve(name: string): void {
    this.#loaders.reserved = name;
  }

  lease<Value>(location: string | URL, choice?: Loader<Value> | string): Lease<Value> {
    const url = this.resolve(location);
    return this.#lease('game', url, this.#loaders.choose(url, choice));
  }

  hold<Value>(
    scope: Scope,
    location: string | URL,
    choice?: Loader<Value> | string,
  ): Promise<Value> {
    const url = this.resolve(location);
    return this.holdResolved(scope, url, this.#loaders.choose(url, choice));
  }

  /** As `hold`, for a URL that a source has already made absolute and a loader of the world's own. */
  holdResolved<Value>(scope: Scope, url: string, loader: Loader<Value>): Promise<Value> {
    const lease = this.#lease(scope.name, url, loader);
    scope.defer(lease.release);
    return lease.ready;
  }

  isReady(url: string, kind: string): boolean {
    return this.#byKey.get(keyOf(kind, url))?.status === 'ready';
  }

  list(): AssetInfo[] {
    return [...this.#counted.keys()].map((asset) => asset.describe());
  }

  heldBy(holder: string): Asset[] {
    const assets = [...this.#leasesOf.get(holder)].map(({ asset }) => asset);
    return assets.filter((asset) => this.#counted.has(asset));
  }

  /** Makes the next lease of these files, or of what was made from them, read anew. Present holders keep what they have. */
  forget(urls: readonly string[]): void {
    for (const url of urls) {
      for (const asset of this.#byFile.get(fileKeyOf(url))) {
        if (this.#unheld.has(asset)) this.#evict(asset);
        else this.#unlist(asset);
        // An asset that holds another does so under its own URL.
        this.forget(asset.describe().holders);
      }
    }
  }

  /** Evicts until the cache is within its budget, or all that is left is held. */
  trim(): void {
    this.#isTrimming = true;
    for (const asset of this.#unheld) {
      if (this.#bytes <= this.budgetBytes) break;
      this.#evict(asset);
    }
    this.#isTrimming = false;
  }

  evictUnheld(): void {
    for (const asset of this.#unheld) this.#evict(asset);
  }

  dispose(): void {
    this.#disposed = true;
    for (const asset of this.#counted.keys()) this.#evict(asset);
  }

  #lease<Value>(holder: string, url: string, loader: Loader<Value>): Lease<Value> {
    if (this.#disposed) throw usageError('the world has been disposed');
    const asset = this.#byKey.get(keyOf(loader.name, url)) ?? this.#start(url, loader);
    const lease = { holder, asset };
    this.#leasesOf.add(holder, lease);
    asset.leases.add(lease);
    this.#unheld.delete(asset);
    return {
      ready: asset.ready as Promise<Value>,
      release: () => {
        if (!asset.leases.delete(lease)) return;
        this.#leasesOf.delete(holder, lease);
        if (asset.leases.size === 0) this.#onUnheld(asset, loader);
      },
    };
  }

  #start(url: string, loader: Loader): Asset {
    const { files, report } = this.#options;
    const scope = new Scope(url, report);
    const asset = new Asset(url, loader.name, scope, (noteDownload) => {
      const onDownload: OnDownload = (download) => {
        if (download.received > 0) this.piecesReceived++;
        noteDownload(download);
      };
      return loader.load({
        url,
        scope,
        onDownload,
        read: () => withRetries(() => files.read(url, scope.signal, onDownload), scope.signal),
        load: (other, choice) => this.#holdFor(keyOf(loader.name, url), scope, other, choice),
      });
    });
    this.#byKey.set(asset.key, asset);
    this.#byFile.add(fileKeyOf(url), asset);
    this.#counted.set(asset, 0);
    asset.ready.then(
      () => this.#count(asset),
      (error) => {
        files.noteFailure?.(error);
        this.#evict(asset);
      },
    );
    return asset;
  }

  /** Holds an asset for another's loader. Files that need each other would wait for ever. */
  #holdFor<Value>(
    key: string,
    scope: Scope,
    location: string,
    choice?: Loader<Value> | string,
  ): Promise<Value> {
    const url = this.resolve(location);
    const loader = this.#loaders.choose(url, choice);
    const wanted = keyOf(loader.name, url);
    if (this.#waitsFor(wanted, key))
      throw badFile(scope.name, `it needs ${displayUrl(url)}, which needs it in turn`);
    const wait = { wanted };
    this.#awaited.add(key, wait);
    const ready = this.holdResolved(scope, url, loader);
    const stopWaiting = () => this.#awaited.delete(key, wait);
    ready.then(stopWaiting, stopWaiting);
    return ready;
  }

  #waitsFor(key: string, other: string): boolean {
    const reached = new Set([key]);
    for (const each of reached) {
      for (const { wanted } of this.#awaited.get(each)) reached.add(wanted);
    }
    return reached.has(other);
  }

  #count(asset: Asset): void {
    if (!this.#counted.has(asset)) return;
    this.#counted.set(asset, asset.bytes);
    this.#bytes += asset.bytes;
  }

  #onUnheld(asset: Asset, loader: Loader): void {
    const worthKeeping =
      asset.status === 'ready' && loader.keep !== false && this.#isCurrent(asset);
    // What only an old asset held is as old. Last in line, an atlas's page would push out all else.
    if (worthKeeping && !this.#isTrimming) this.#unheld.add(asset);
    else this.#evict(asset);
  }

  #evict(asset: Asset): void {
    if (this.#isCurrent(asset)) this.#unlist(asset);
    this.#bytes -= this.#counted.get(asset) ?? 0;
    this.#counted.delete(asset);
    this.#unheld.delete(asset);
    asset.scope.dispose();
  }

  #unlist(asset: Asset): void {
    this.#byKey.delete(asset.key);
    this.#byFile.delete(fileKeyOf(asset.url), asset);
  }

  #isCurrent(asset: Asset): boolean {
    return this.#byKey.get(asset.key) === asset;
  }
}
