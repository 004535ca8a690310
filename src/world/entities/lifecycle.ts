import { Scope } from '../../base/scope.ts';
import { imagesOfObject } from '../../content/images.ts';
import { Phase } from '../../entities/component-set.ts';
import type { Parts } from '../parts.ts';
import type { Plugin } from '../plugin.ts';
import type { Group, WorldEntity } from './world-entity.ts';

type Needs = Pick<
  Parts,
  'plugins' | 'view' | 'population' | 'recorder' | 'events' | 'images' | 'report'
>;

/** What follows from an entity's coming and going: its hooks, its events and the images it holds. */
export class Lifecycle {
  readonly #parts: Needs;

  constructor(parts: Needs) {
    this.#parts = parts;
  }

  /** Runs whichever hooks an entity is behind on. */
  catchUp(entity: WorldEntity): void {
    if (!entity.isAnnounced) this.#announce(entity);
    entity.components?.driveTo(entity.state === 'attached' ? Phase.attached : Phase.spawned);
  }

  setAttached(group: Group, isAttached: boolean): void {
    this.#parts.population.roster.setAttached(group, isAttached);
    for (const entity of group.active) this.catchUp(entity);
  }

  /** Its home zone holds the images of an entity as drawn. Away from there, or changed, it holds its own. */
  holdLook(entity: WorldEntity): void {
    const { provenance, look, id, heldLook } = entity;
    if (provenance.kind !== 'drawn' || heldLook?.look === look) return;
    const isAtHome = entity.isResident && entity.zone === provenance.home;
    if (isAtHome && !heldLook && look === entity.original.look) return;
    const scope = new Scope(id, this.#parts.report);
    scope.defer(provenance.home.source.use());
    const images = imagesOfObject(look.object, look.tilesets);
    this.#parts.images.holdInBackground(images, provenance.home.source, scope);
    this.#parts.view?.holdLook?.(entity, scope);
    entity.heldLook = { look, scope };
    heldLook?.scope.dispose();
  }

  /** Does, once, all that follows an entity's destruction. */
  bury(entity: WorldEntity): void {
    if (entity.isBuried) return;
    entity.isBuried = true;
    this.#parts.population.roster.dyingEnemies.delete(entity);
    // Otherwise the record is that of an earlier entity with its id.
    if (entity.isAnnounced) this.#parts.recorder.forgetDying(entity);
    entity.components?.driveTo(Phase.absent);
    entity.emit('destroyed');
    this.#parts.events.emit('destroyed', entity);
    this.release(entity);
  }

  /** The last step out of memory, after the components' own hooks. */
  release(entity: WorldEntity): void {
    const { plugins, view } = this.#parts;
    if (entity.provenance.kind !== 'zone') {
      const despawn = (plugin: Plugin) => plugin.despawn?.(entity);
      if (entity.isAnnounced) plugins.tell(despawn);
      // The game may have shown an entity that never got as far as its first hooks.
      else if (view) plugins.tellOne(view, despawn);
    }
    entity.isAnnounced = false;
    // Only now, since a plugin may have had a last event for them, such as the end of a collision.
    entity.dropListeners();
    entity.heldLook?.scope.dispose();
  }

  #announce(entity: WorldEntity): void {
    const { plugins, recorder, events } = this.#parts;
    entity.components?.driveTo(Phase.spawned);
    entity.isAnnounced = true;
    if (entity.provenance.kind === 'zone') return;
    plugins.tell((plugin) => recorder.introduce(entity, plugin));
    events.emit('spawned', entity);
  }
}
