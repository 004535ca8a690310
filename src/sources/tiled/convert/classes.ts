import type { TiledProject } from '../format/project.ts';
import type { Property } from '../format/values.ts';

/** What a class may be given to. One name may stand for a different class in each. */
export type ClassUse = 'property' | 'map' | 'layer' | 'object' | 'tile' | 'tileset';

/** A project's custom classes. A map holds only the members that were set; the rest are here. */
export class Classes {
  /** The project's file, from which the paths in its defaults start. */
  readonly url: string;
  readonly #members = new Map<string, readonly Property[]>();

  constructor(url: string, types: TiledProject['propertyTypes']) {
    this.url = url;
    for (const { name, useAs, members } of types) {
      for (const use of useAs) this.#members.set(`${use} ${name}`, members);
    }
  }

  /** With their defaults as values. */
  membersOf(use: ClassUse, name: string): readonly Property[] {
    return this.#members.get(`${use} ${name}`) ?? [];
  }
}
