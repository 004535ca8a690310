import { usageError } from '../../base/errors.ts';

/** The display objects of zones and entities, which share their layers with the game's. */
export const viewsOwn = new WeakSet<object>();

export function layerIsTheViews(name: string): Error {
  return usageError(`the layer "${name}" belongs to the view; hide it, or dispose of the world`);
}

export function objectIsDestroyed(entityId: string): Error {
  return usageError(
    `the object for entity "${entityId}" has been destroyed; the view destroys one when it is ` +
      'replaced or its entity leaves memory, so give show() a new one',
  );
}
