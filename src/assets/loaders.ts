import { ZonekitError } from '../base/errors.ts';
import { jsonOfFile, textOfFile } from '../base/files.ts';
import type { Loader } from '../base/loader.ts';

const bytesLoader: Loader = {
  name: 'bytes',
  async load({ read }) {
    const value = await read();
    return { value, bytes: value.length };
  },
};

const textLoader: Loader = {
  name: 'text',
  extensions: ['txt'],
  async load({ url, read }) {
    const file = await read();
    return { value: textOfFile(file, url), bytes: file.length };
  },
};

const jsonLoader: Loader = {
  name: 'json',
  extensions: ['json'],
  async load({ url, read }) {
    const file = await read();
    return { value: jsonOfFile(file, url), bytes: file.length };
  },
};

/** The loaders that a world knows. The one registered last wins a name or an extension. */
export class Loaders {
  /** The name under which a view gets its images. Another loader would swap assets with it. */
  reserved: string | undefined;
  readonly #loaders = [bytesLoader, textLoader, jsonLoader];

  register(loader: Loader): void {
    this.#loaders.push(this.#checked(loader));
  }

  choose<Value>(url: string, choice: Loader<Value> | string | undefined): Loader<Value> {
    if (choice !== undefined && typeof choice !== 'string') return this.#checked(choice, url);
    const loader =
      choice === undefined
        ? this.#byExtension(url)
        : this.#loaders.findLast(({ name }) => name === choice);
    if (loader) return loader as Loader<Value>;
    const wanted = choice === undefined ? 'for this kind of file' : `named "${choice}"`;
    const reason = `there is no loader ${wanted}; pass one, or add one with assets.register()`;
    throw new ZonekitError({ code: 'usage', file: url, reason });
  }

  #byExtension(url: string): Loader | undefined {
    const path = new URL(url).pathname.toLowerCase();
    const fits = (extension: string) => path.endsWith(extension.replace(/^\.?/, '.').toLowerCase());
    return this.#loaders.findLast(({ extensions }) => extensions?.some(fits));
  }

  /** Loaders with no name, or with the same, would be given each other's assets. */
  #checked<Value>(loader: Loader<Value>, file?: string): Loader<Value> {
    const refusal = (reason: string) => new ZonekitError({ code: 'usage', file, reason });
    if (!loader?.name || typeof loader.load !== 'function')
      throw refusal('a loader must be an object with a name and a load()');
    if (loader.name === this.reserved)
      throw refusal(`the view needs its own "${loader.name}" loader, so give yours another name`);
    return loader;
  }
}
