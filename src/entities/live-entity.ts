import { Emitter } from '../base/emitter.ts';
import { checkWhole, usageError } from '../base/errors.ts';
import { type Box, checkPosition, placement, transformBox } from '../base/geometry.ts';
import { copyData } from '../base/plain-data.ts';
import type { Atlas } from '../content/atlas.ts';
import type { Props } from '../content/props.ts';
import { TILE_IDS } from '../content/tileset.ts';
import type { World } from '../world/world.ts';
import type { Zone } from '../world/zone.ts';
import type { Component, Overrides } from './component.ts';
import { ComponentSet } from './component-set.ts';
import type { Entity, Look, PlayOptions } from './entity.ts';
import { overridesFrom } from './overrides.ts';
import { Playback } from './playback.ts';
import type { Blueprint } from './prefabs.ts';

/** What an entity tells its world. Anything with hooks to run waits there for the next update. */
export interface EntityHost<Self> {
  readonly world: World;
  readonly report: (error: unknown) => void;
  /** Throws for a component that a later page load would not know. */
  checkKnown(component: Component): void;
  onMove(entity: Self): void;
  /** It gained or lost a component, or its look changed. */
  onChange(entity: Self, component?: Component): void;
  onDestroy(entity: Self): void;
}

/** An entity before the game has changed anything: what saves are compared with. */
export interface Original {
  readonly id: string;
  readonly look: Look;
  readonly props: Props;
  readonly blueprint: Blueprint;
  readonly x: number;
  readonly y: number;
  readonly z: number;
}

/** The behaviour of an entity. The world extends it with where the entity belongs. */
export abstract class LiveEntity implements Entity {
  abstract readonly zone: Zone;
  abstract readonly state: Entity['state'];
  abstract readonly outlivesZones: boolean;
  protected abstract readonly host: EntityHost<this>;
  readonly original: Original;
  /** Undefined until it has one, as most scenery never does. */
  components: ComponentSet | undefined;
  /** The box from the anchor. */
  readonly localBounds: Box;
  look: Look;
  x: number;
  y: number;
  z: number;
  isDriven = false;
  animation: Playback | undefined;
  /** Undefined until somebody asks for the props, so that most entities never copy them. */
  ownProps: Props | undefined;
  #events: Emitter<Record<string, unknown[]>> | undefined;

  constructor(original: Original) {
    const { box, rotation } = original.look.object;
    this.original = original;
    this.look = original.look;
    this.localBounds =
      rotation === 0 ? box : transformBox(placement({ x: 0, y: 0 }, rotation), box);
    this.x = original.x;
    this.y = original.y;
    this.z = original.z;
  }

  get id(): string {
    return this.original.id;
  }

  get type(): string {
    return this.look.object.type;
  }

  get name(): string {
    return this.look.object.name;
  }

  get world(): World {
    return this.host.world;
  }

  get bounds(): Box {
    // Spelt out, since a spread in `translate` sees boxes of every shape and is many times slower.
    const { x, y, z, width, height, depth } = this.localBounds;
    const flat = { x: this.x + x, y: this.y + y, width, height };
    return z === undefined ? flat : { ...flat, z: this.z + z, depth };
  }

  get props(): Props {
    this.ownProps ??= copyData(this.original.props);
    return this.ownProps;
  }

  get<Data extends object>(component: Component<Data>): Data {
    const data = this.components?.get(component);
    if (data) return data as Data;
    throw usageError(
      `entity "${this.id}" has no ${component.name}; list it in the prefab for "${this.type}", ` +
        'or ask with has() first',
    );
  }

  has(component: Component): boolean {
    return this.components?.get(component) !== undefined;
  }

  add<Data extends object>(component: Component<Data>, overrides?: Overrides<Data>): Data {
    this.#checkLoaded();
    const fields = overridesFrom(overrides, component);
    // What a save would part must not be shared until then. An unsaved component may hold anything.
    const values = component.saved === false ? fields : copyData(fields, component.name);
    if (!this.has(component)) {
      checkNotFixed(component);
      const bornWith = this.original.blueprint.get(component);
      if (!bornWith) this.host.checkKnown(component);
      this.give(component, bornWith ?? component.defaults);
      this.host.onChange(this, component);
    }
    return Object.assign(this.get(component), values);
  }

  /** Adds a component with no check, and tells nobody. */
  give(component: Component, initial: object): void {
    this.components ??= new ComponentSet(this, this.host.report);
    this.components.add(component, initial);
  }

  remove(component: Component): void {
    this.#checkLoaded();
    if (this.has(component)) checkNotFixed(component);
    this.components?.remove(component, () => this.host.onChange(this, component));
  }

  moveTo(x: number, y: number, z = this.z): void {
    this.#checkLoaded();
    checkPosition(x, y, z);
    this.x = x;
    this.y = y;
    this.z = z;
    this.host.onMove(this);
  }

  destroy(): void {
    this.host.onDestroy(this);
  }

  showTile(id: number): void {
    const { object } = this.look;
    if (!object.tile) {
      throw usageError(
        `entity "${this.id}" was not drawn with a Tiled tile, so it has no tileset; ` +
          'give it a picture with view.show() or entity.play()',
      );
    }
    checkWhole({ id }, TILE_IDS);
    if (object.tile.id === id) return;
    this.look = { ...this.look, object: { ...object, tile: { ...object.tile, id } } };
    this.host.onChange(this);
  }

  play(atlas: Atlas, name: string, options: PlayOptions = {}): void {
    const isFirst = !this.animation;
    this.animation = new Playback(atlas, name, options, this.animation);
    if (isFirst) this.host.onChange(this);
  }

  stop(): void {
    this.animation = undefined;
  }

  on<Args extends unknown[]>(name: string, listener: (...args: Args) => void): () => void {
    this.#events ??= new Emitter(this.host.report);
    return this.#events.on(name, listener as (...args: unknown[]) => void);
  }

  emit(name: string, ...args: unknown[]): void {
    this.#events?.emit(name, ...args);
  }

  isAwaited(name: string): boolean {
    return this.#events?.isAwaited(name) ?? false;
  }

  dropListeners(): void {
    this.#events = undefined;
  }

  update(ms: number): void {
    const { animation } = this;
    if (animation?.advance(ms)) this.emit('animationEnd', animation.name);
    this.components?.update(ms);
  }

  #checkLoaded(): void {
    if (this.state !== 'unloaded') return;
    throw usageError(
      `entity "${this.id}" was unloaded, so this change would be lost; ` +
        'keep its id, and ask world.entity(id) for it',
    );
  }
}

function checkNotFixed({ name, fixed }: Component): void {
  if (fixed)
    throw usageError(`${name} cannot be added or removed; list it in a prefab, and spawn that`);
}
