import { usageError } from '../../base/errors.ts';

/** The display objects of zones and entities, which share their layers with the game's. */
export const viewsOwn = new WeakSet<object>();

export function layerIsTheViews(name: string): Error {
  return usageError(`the layer "${name}" belongs to the view; hide it, or dispose of the world`);
}
