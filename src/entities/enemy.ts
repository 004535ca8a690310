import { component } from './component.ts';
import { optionsOf, type Prefab, type PrefabOptions } from './prefabs.ts';

/** Marks an entity as one that keeps its room from being cleared. */
export const Enemy = component('zonekit.Enemy');

/** The game's prefabs, with `Enemy` added to whatever it gives the class of that name. */
export function withEnemyClass(prefabs: Readonly<Record<string, Prefab>>): Record<string, Prefab> {
  const { components: own = [], ...options } = optionsOf(prefabs.Enemy ?? []);
  const components: PrefabOptions['components'] =
    typeof own === 'function' ? (props) => [Enemy, ...own(props)] : [Enemy, ...own];
  return { ...prefabs, Enemy: { ...options, components } };
}
