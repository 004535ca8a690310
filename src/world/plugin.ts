import type { Job } from '../base/job.ts';
import type { Scope } from '../base/scope.ts';
import type { World } from './world.ts';
import type { Zone } from './zone.ts';

/** Anything that follows zones. Every hook is called from `update()` or `settled()`, or at opening. */
export interface Plugin {
  /** Called once, before any zone loads. */
  start?(world: World): void;
  /**
   * The costly part, done in slices while the zone loads. Whatever it takes it gives to
   * `zone.scope`. If it throws, the zone fails.
   */
  prepare?(zone: Zone): Job;
  /** Only switches on what `prepare` made. */
  attach?(zone: Zone): void;
  detach?(zone: Zone): void;
  update?(ms: number): void;
  dispose?(): void;
}

/** Shows zones in one engine. A world with a view loads its zones' images; a headless one does not. */
export interface View extends Plugin {
  /** An image has loaded. It stays valid until `scope` ends. */
  addImage(url: string, image: ImageBitmap, scope: Scope): void;
  /** Main-thread time that the view itself took in the last frame. */
  readonly drawMs: number;
}
