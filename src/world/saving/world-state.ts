import { messageOf, ZonekitError } from '../../base/errors.ts';
import type { Box } from '../../base/geometry.ts';
import type { JsonObject } from '../../base/json.ts';
import { copyData } from '../../base/plain-data.ts';
import { applyChanges } from '../../saves/changes.ts';
import { toSavedValue } from '../../saves/saved-value.ts';
import type { WorldRecord } from '../../saves/snapshot.ts';
import type { Parts } from '../parts.ts';
import type { ObserverNeeds } from '../travel/world-observer.ts';
import type { WorldZone } from '../world-zone.ts';
import { restoreBounds, saveBounds } from './saved-bounds.ts';
import { SavedObservers } from './saved-observers.ts';

type Needs = ObserverNeeds & Pick<Parts, 'plugins' | 'factory' | 'restorer' | 'relocations'>;

/** The part of a save that belongs to no zone. */
export class WorldState {
  readonly observers: SavedObservers;
  /** The game's own, the same object for the life of the world. */
  readonly data: JsonObject = {};
  timeMs = 0;
  seed: number;
  /** What the last restore has given to the zones that have not loaded since. */
  restoredBounds = new WeakMap<WorldZone, Box>();
  readonly #parts: Needs;
  /** What the save had for each plugin, kept for those that this game does not have. */
  #pluginStates: JsonObject = {};
  #restoredGrounds: WorldRecord['grounds'];

  constructor(parts: Needs, seed: number) {
    this.#parts = parts;
    this.seed = seed;
    this.observers = new SavedObservers(parts);
  }

  save(): WorldRecord {
    const { plugins, factory } = this.#parts;
    const states = new Map<string, unknown>(Object.entries(this.#pluginStates));
    for (const [name, plugin] of plugins.named) {
      if (plugin.save) states.set(name, plugin.save());
    }
    const saved = <Value>(field: string, value: unknown) =>
      toSavedValue(value, 'the world', field) as Value;
    const observers = this.observers.save();
    const grounds = saveBounds(observers, this.#parts, this.#restoredGrounds);
    return {
      timeMs: this.timeMs,
      seed: this.seed,
      spawned: factory.spawned,
      data: saved('data', this.data),
      plugins: saved('plugins', Object.fromEntries(states)),
      observers: saved('observers', observers),
      ...(grounds && { grounds: saved('grounds', grounds) }),
    };
  }

  /** All but the observers. `onRefusal` hears of each plugin that could not take its state. */
  restore(record: WorldRecord, onRefusal: (error: ZonekitError) => void): void {
    const { plugins, factory } = this.#parts;
    this.timeMs = record.timeMs;
    this.seed = record.seed;
    factory.spawned = record.spawned;
    applyChanges(this.data, { unset: Object.keys(this.data) });
    applyChanges(this.data, { set: record.data });
    this.#pluginStates = record.plugins;
    this.#restoredGrounds = record.grounds;

    const states = new Map(Object.entries(record.plugins));
    for (const plugin of plugins.all) {
      const { name = '' } = plugin;
      try {
        plugin.restore?.(copyData(states.get(name)));
      } catch (error) {
        const reason = `the plugin "${name}" could not restore its state (${messageOf(error)})`;
        onRefusal(new ZonekitError({ code: 'bad-save', reason }, error));
      }
    }
    // Only now, since plugins may have added zones.
    this.restoredBounds = restoreBounds(record, this.#parts);
  }
}
