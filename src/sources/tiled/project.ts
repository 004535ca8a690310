import { relativePath, resolvePath } from '../../base/files.ts';
import type { DecoderContext } from '../../content/decoder.ts';
import { readOnce } from '../read-once.ts';
import { Classes } from './convert/classes.ts';
import { readDocument, validateAs } from './format/document.ts';
import type { Property } from './format/values.ts';

const EXTENSION = /\.tiled-project$/i;

interface Root {
  readonly properties: readonly Property[];
  readonly foundProject?: string | undefined;
}

/** The project of a world: the one that it names, or else on disk the one whose folders hold it. */
export class Project {
  readonly #context: DecoderContext;
  #root: Root | undefined;

  constructor(context: DecoderContext) {
    this.#context = context;
  }

  /** Takes note of the world, or of the single map, which spares reading it again. */
  sawRoot({ properties, foundProject }: Root): void {
    this.#root = { properties, foundProject };
  }

  readonly classes = readOnce(() => this.#read());

  async #read(): Promise<Classes | undefined> {
    const { url: holder, notes } = this.#context;
    const { properties, foundProject } = this.#root ?? (await readRoot(this.#context));
    const named = projectNamedIn(properties);
    const path = named ?? foundProject ?? (await findProject(this.#context));
    if (path === undefined) return undefined;
    const url = resolvePath(holder, path);
    notes?.reference({ url, holder, kind: 'data' });
    const { propertyTypes } = await readProject(url, this.#context);
    if (!named && propertyTypes.some(({ members }) => members.length > 0)) {
      const reason =
        'its classes have defaults in a project that a browser cannot find; bake it, or give it ' +
        `a file property "project" with the value "${path}"`;
      notes?.problem({ severity: 'warning', code: 'unnamed-project', file: holder, reason });
    }
    return new Classes(url, propertyTypes);
  }
}

/** The world, or the single map, that was opened. */
export async function readRoot({ url, files, signal }: DecoderContext) {
  const root = await readDocument(files, url, signal);
  return validateAs(root.kind === 'map' ? 'map' : 'world', root);
}

export function projectNamedIn(properties: readonly Property[]): string | undefined {
  const path = properties.findLast(({ name }) => name === 'project')?.value;
  return typeof path === 'string' && EXTENSION.test(path) ? path : undefined;
}

/** The path from the world to the nearest project that counts it among its files. */
export async function findProject(context: DecoderContext): Promise<string | undefined> {
  const { url, files } = context;
  if (!url.startsWith('file:')) return undefined;
  for (const folder of foldersUpFrom(new URL('.', url).href)) {
    // A folder on the way may allow passing through and not listing.
    const names = await files.list(folder).catch(() => []);
    for (const name of names?.filter((each) => EXTENSION.test(each)).sort() ?? []) {
      const file = resolvePath(folder, name);
      // A broken one is taken to hold the world, whose zones then fail with its error.
      const { folders } = await readProject(file, context).catch(() => ({ folders: ['.'] }));
      const paths = folders.map((path) => relativePath(resolvePath(file, `${path}/`), url));
      if (paths.some((path) => !path.startsWith('../'))) return relativePath(url, file);
    }
  }
  return undefined;
}

async function readProject(url: string, { files, signal }: DecoderContext) {
  return validateAs('project', await readDocument(files, url, signal));
}

/** From the nearest. */
function foldersUpFrom(folder: string): string[] {
  const parent = new URL('..', folder).href;
  return parent === folder ? [folder] : [folder, ...foldersUpFrom(parent)];
}
