import { Container, type DestroyOptions } from 'pixi.js';
import { usageError } from '../../base/errors.ts';
import { layerIsTheViews, viewsOwn } from '../shared/views-own.ts';

/** One of the world's layers, which the game may clear of its own objects. */
export class WorldLayer extends Container {
  readonly #isTearingDown: () => boolean;

  constructor(label: string, isTearingDown: () => boolean) {
    super({ label, sortableChildren: true });
    this.#isTearingDown = isTearingDown;
  }

  override removeChildren(begin?: number, end?: number): Container[] {
    if (this.destroyed) return super.removeChildren(begin, end);
    const theGames = this.children.slice(begin, end).filter((child) => !viewsOwn.has(child));
    for (const child of theGames) this.removeChild(child);
    return theGames;
  }

  /** It has no parent by now if the view destroys it, or a teardown from the top does. */
  override destroy(options?: DestroyOptions): void {
    if (this.parent && !this.#isTearingDown()) throw layerIsTheViews(this.label);
    super.destroy(options);
  }
}

export function checkNotDestroyed({ destroyed, label }: Container): void {
  if (!destroyed) return;
  throw usageError(
    `the game destroyed what the view draws "${label}" with; ` +
      "a layer's removeChildren() gives only the children that are the game's",
  );
}
