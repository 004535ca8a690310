import { Container, type DestroyOptions } from 'pixi.js';
import { usageError } from '../../base/errors.ts';
import { layerIsTheViews, viewsOwn } from '../shared/views-own.ts';

/** One of the world's layers, which the game may clear of its own objects. */
export class WorldLayer extends Container {
  override removeChildren(begin?: number, end?: number): Container[] {
    if (this.destroyed) return super.removeChildren(begin, end);
    const theGames = this.children.slice(begin, end).filter((child) => !viewsOwn.has(child));
    for (const child of theGames) this.removeChild(child);
    return theGames;
  }

  /** A teardown from the top has taken it from its parent by now, and one from the leaves has emptied it. */
  override destroy(options?: DestroyOptions): void {
    const isInUse = this.parent && this.children.some((child) => viewsOwn.has(child));
    if (isInUse) throw layerIsTheViews(this.label);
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
