import type { ZonekitError } from '../../base/errors.ts';
import { centreOf } from '../../base/geometry.ts';
import type { Atlas } from '../../content/atlas.ts';
import { type Entity, type Job, type Lease, type World, waitFor } from '../../core.ts';
import { atlasLoader } from '../../sources/atlas/index.ts';
import { Base, Gatherer, ResourceNode, Stump } from '../components.ts';
import type { Thing } from '../simulation/thing.ts';
import { RETRY_MS } from './retry.ts';

interface Animated {
  /** Unless its props have another. */
  readonly usualLook: string;
  node?: Thing;
  /** Whether it was depleted in sight, and has yet to be seen falling. */
  isToFall?: boolean;
}

const COMPONENTS = [Gatherer, ResourceNode, Base, Stump] as (typeof Stump)[];

/** Plays animations from the atlas, which it holds only while an entity in memory has a use for it. */
export class Animations {
  readonly #world: World;
  readonly #url: string | URL | undefined;
  readonly #animated = new Map<Entity, Animated>();
  #lease: Lease<Atlas> | undefined;
  #atlas: Atlas | undefined;
  #loading: Promise<Atlas | undefined> | undefined;
  /** Game time until an atlas that the network has failed to bring is asked for again. */
  #retryInMs = Infinity;

  constructor(world: World, url: string | URL | undefined) {
    this.#world = world;
    this.#url = url;
  }

  add(entity: Entity): void {
    const component = COMPONENTS.find((one) => entity.has(one));
    if (!component) return;
    const animated = { usualLook: entity.get(component).look };
    this.#animated.set(entity, animated);
    if (this.#url === undefined) return;
    if (!this.#lease) this.#take(this.#url);
    if (entity.has(ResourceNode)) entity.on('animationEnd', () => this.#pose(entity, animated));
    this.#pose(entity, animated);
  }

  delete(entity: Entity): void {
    if (!this.#animated.delete(entity) || this.#animated.size > 0) return;
    this.#lease?.release();
    this.#lease = this.#atlas = this.#loading = undefined;
    this.#retryInMs = Infinity;
  }

  retryIfDue(ms: number): void {
    this.#retryInMs -= ms;
    if (this.#retryInMs <= 0 && this.#url !== undefined) this.#take(this.#url);
  }

  /** Waits for the atlas and shows it. A zone's load does this too, so that it is never seen without. */
  *ready(): Job {
    const loading = this.#loading;
    const atlas = loading && (yield* waitFor(loading));
    if (!loading || this.#loading !== loading) return;
    this.#atlas = atlas;
    this.#loading = undefined;
    for (const [entity, animated] of this.#animated) {
      if (entity.has(Gatherer)) this.showGatherer(entity, 'idle', 0);
      else this.#pose(entity, animated);
    }
  }

  showGatherer(entity: Entity, doing: 'idle' | 'walk' | 'work', across: number): void {
    const look = this.#atlas && this.#lookOf(entity);
    if (!look) return;
    const name = this.#has(`${look}_${doing}`) ? `${look}_${doing}` : `worker_${doing}`;
    const flipX = Math.abs(across) < 0.01 ? (entity.animation?.flipX ?? false) : across < 0;
    this.#loop(entity, name, flipX);
  }

  showNode(entity: Entity, node: Thing): void {
    const animated = this.#animated.get(entity);
    if (!animated) return;
    animated.node = node;
    this.#pose(entity, animated);
  }

  /** The game has given a node or base another look. */
  restyle(entity: Entity): void {
    const animated = this.#animated.get(entity);
    if (animated) this.#pose(entity, animated);
  }

  /** A node has just been harvested. */
  strike(entity: Entity): void {
    if (entity.state === 'attached') this.#once(entity, `${this.#lookOf(entity)}_damaged`);
  }

  /** A node has just been depleted. */
  fell(entity: Entity): void {
    const animated = this.#animated.get(entity);
    if (animated) animated.isToFall = entity.state === 'attached';
  }

  #pose(entity: Entity, animated: Animated): void {
    const { node, isToFall } = animated;
    if (this.#loading || entity.has(Gatherer) || entity.state === 'destroyed') return;
    const look = this.#lookOf(entity);
    const { name, hasEnded } = entity.animation ?? {};
    const [damaged, destroyed] = [`${look}_damaged`, `${look}_destroyed`];
    if (!hasEnded && (name === damaged || name === destroyed)) return;
    const stump = `${look}_stump`;
    animated.isToFall = false;

    if (!node?.isDepleted) {
      const rest = entity.has(Stump) ? stump : `${look}_idle`;
      if (!this.#loop(entity, rest) && name?.startsWith(`${look}_`)) entity.stop();
    } else if (isToFall && name !== destroyed && this.#has(destroyed)) {
      this.#once(entity, destroyed);
    } else if (node.isGone) {
      if (this.#has(stump)) leaveStump(entity, look);
      entity.destroy();
    } else if (!this.#loop(entity, stump) && name !== destroyed) {
      this.#once(entity, destroyed);
    }
  }

  #lookOf(entity: Entity): string {
    const { look } = entity.props;
    return typeof look === 'string' ? look : (this.#animated.get(entity)?.usualLook ?? '');
  }

  #has(name: string): boolean {
    return this.#atlas?.animations.has(name) ?? false;
  }

  /** Returns whether the atlas has the animation. */
  #loop(entity: Entity, name: string, flipX = false): boolean {
    if (!this.#atlas || !this.#has(name)) return false;
    const isPlaying = entity.animation?.name === name && entity.animation.flipX === flipX;
    if (!isPlaying) entity.play(this.#atlas, name, { loop: true, flipX });
    return true;
  }

  #once(entity: Entity, name: string): void {
    if (!this.#atlas || !this.#has(name)) return;
    entity.stop();
    entity.play(this.#atlas, name, { loop: false });
  }

  /** If it fails, the error is reported and the work goes on without pictures. */
  #take(url: string | URL): void {
    this.#lease?.release();
    const lease = this.#world.assets.lease(url, atlasLoader);
    this.#lease = lease;
    this.#retryInMs = Infinity;
    this.#loading = lease.ready.catch((error: ZonekitError) => {
      if (this.#lease !== lease) return undefined;
      this.#world.report(error);
      if (error.transient) this.#retryInMs = RETRY_MS;
      return undefined;
    });
    this.#world.run(this.ready());
  }
}

function leaveStump(node: Entity, look: string): void {
  const { world, bounds, zone } = node;
  const { width, height } = bounds;
  const place = { ...centreOf(bounds), width, height, space: zone.space };
  // An id of the world's making would shift later gatherers' ids, which settle ties, by what was seen.
  const id = `stump of ${encodeURIComponent(node.id)} at ${world.timeMs}`;
  world.spawn('Stump', { ...place, layer: node.look.layerName, id, props: { look } });
}
