import {
  checkAmounts,
  displayUrl,
  messageOf,
  toZonekitError,
  ZonekitError,
} from '../base/errors.ts';
import { type Download, type OnDownload, withoutFragment } from '../base/files.ts';
import type { Loaded } from '../base/loader.ts';
import { ENDED, type Scope } from '../base/scope.ts';

/** A hold on an asset. While any is held, the asset stays in memory. */
export interface Lease<Value> {
  /** Rejects if the load fails, or is given up because every lease was released first. */
  readonly ready: Promise<Value>;
  release(): void;
}

export interface AssetInfo {
  readonly url: string;
  /** The loader's name. */
  readonly kind: string;
  readonly status: 'loading' | 'ready';
  readonly bytes: number;
  readonly download: Download;
  readonly holders: readonly string[];
}

type Load = (onDownload: OnDownload) => Promise<Loaded<unknown>>;

/** One file may be in the cache once for each loader. */
export function keyOf(kind: string, url: string): string {
  return `${kind} ${url}`;
}

/** One entry of the cache. */
export class Asset {
  readonly key: string;
  readonly url: string;
  readonly kind: string;
  readonly scope: Scope;
  /** An object for each lease, since one holder may have several. */
  readonly leases = new Set<{ readonly holder: string }>();
  readonly ready: Promise<unknown>;
  status: AssetInfo['status'] = 'loading';
  bytes = 0;
  download: Download = { received: 0 };

  constructor(url: string, kind: string, scope: Scope, load: Load) {
    this.key = keyOf(kind, url);
    this.url = url;
    this.kind = kind;
    this.scope = scope;
    this.ready = new Promise((resolve, reject) => {
      // A loader may ignore the signal; those who wait must not hang on it.
      scope.defer(() => reject(ENDED));
      this.#load(load).then(resolve, (thrown) => reject(this.#failure(thrown)));
    });
  }

  async #load(load: Load): Promise<unknown> {
    const loaded = await load((download) => {
      this.download = download;
    });
    // A loader that returns nothing is refused by name too.
    checkAmounts({ [`${displayUrl(this.url)}: the "${this.kind}" loader's bytes`]: loaded?.bytes });
    this.status = 'ready';
    this.bytes = loaded.bytes;
    return loaded.value;
  }

  /** A loader may reject with what says nothing, as an image's `onerror` does. */
  #failure(thrown: unknown): ZonekitError {
    const file = withoutFragment(this.url);
    if (thrown instanceof Error) return toZonekitError(thrown, file);
    const reason = `the "${this.kind}" loader failed (${messageOf(thrown)})`;
    return new ZonekitError({ code: 'unexpected', file, reason }, thrown);
  }

  describe(): AssetInfo {
    const { url, kind, status, bytes, download } = this;
    const holders = [...this.leases].map(({ holder }) => holder);
    return { url, kind, status, bytes, download, holders };
  }
}
