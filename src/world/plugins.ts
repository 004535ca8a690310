import { usageError } from '../base/errors.ts';
import type { Plugin } from './plugin.ts';

/** A world's plugins, its view last. One that throws is reported and stops none of the others. */
export class Plugins {
  readonly all: readonly Plugin[];
  /** Those that keep state, by the name that it is saved under. */
  readonly named = new Map<string, Plugin>();
  readonly #report: (error: unknown) => void;

  constructor(plugins: readonly Plugin[], report: (error: unknown) => void) {
    this.all = plugins;
    this.#report = report;
    for (const plugin of plugins) {
      if (!plugin.capture && !plugin.save) continue;
      if (!plugin.name || this.named.has(plugin.name)) {
        throw usageError('a plugin with capture() or save() needs a name that no other has');
      }
      this.named.set(plugin.name, plugin);
    }
  }

  tell(message: (plugin: Plugin) => void): void {
    for (const plugin of this.all) this.tellOne(plugin, message);
  }

  tellOne<One extends Plugin>(plugin: One, message: (plugin: One) => void): void {
    try {
      message(plugin);
    } catch (error) {
      this.#report(error);
    }
  }
}
