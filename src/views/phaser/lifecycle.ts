import { type Events, type Scene, Scenes } from 'phaser';
import type { Scope } from '../../base/scope.ts';

/** True from the first moment of a shutdown. A scene that is paused or asleep has not ended. */
export function hasEnded(scene: Scene): boolean {
  return scene.sys.getStatus() >= Scenes.SHUTDOWN;
}

/** Listens until `scope` ends. */
export function listen<Args extends unknown[]>(
  scope: Scope,
  emitter: Events.EventEmitter,
  name: string,
  listener: (...args: Args) => void,
): void {
  emitter.on(name, listener);
  scope.defer(() => emitter.off(name, listener));
}
