import { type Box, inflate } from '../../base/geometry.ts';
import type { Observer, World } from '../../core.ts';
import { indexBoxes } from './box-index.ts';

/** In metres. A paused body is not solid, so it has to go on before a player can walk into it. */
const NEAR = 2;

/** Gives what finds the observers of a space that are near a box, as they stand now. */
export function indexObservers(world: World, space: string | undefined): (box: Box) => Observer[] {
  const observers = [...world.observers].filter((observer) => observer.space === space);
  return indexBoxes(observers, (observer) => inflate(observer, NEAR));
}
