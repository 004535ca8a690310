import { checkNames, usageError } from '../base/errors.ts';
import { isJsonObject, type JsonObject } from '../base/json.ts';
import type { Entity } from './entity.ts';
import { overridesFrom } from './overrides.ts';

export interface ComponentOptions<Data> {
  /** False keeps the component out of saves: it starts anew at each load, and may hold anything. */
  readonly saved?: boolean;
  /** True if only a prefab can give it, so that `add` and `remove` throw. */
  readonly fixed?: boolean;
  /** Raise it when the meaning of saved fields changes. Default 1. */
  readonly version?: number;
  /** Brings a save's fields up to `version`. It gets only those that the game had changed. */
  migrate?(changed: JsonObject, fromVersion: number): object;

  /** The entity has come into memory, as it does at every load of its zone. */
  spawn?(data: Data, entity: Entity): void;
  attach?(data: Data, entity: Entity): void;
  /** A trip has ended in the entity's zone. `from` is undefined at the start of a game. */
  arrive?(data: Data, entity: Entity, from: Entity['zone'] | undefined): void;
  /** Called in each `update()` while the entity is attached. */
  update?(data: Data, entity: Entity, ms: number): void;
  detach?(data: Data, entity: Entity): void;
  /** The entity is leaving memory: it is destroyed, or its zone unloads. */
  despawn?(data: Data, entity: Entity): void;
}

/** Not `Partial`, which refuses `undefined` under `exactOptionalPropertyTypes`. It counts as not given. */
export type Overrides<Data> = { [Field in keyof Data]?: Data[Field] | undefined };

export interface Component<Data extends object = object> extends ComponentOptions<Data> {
  /** What saves, config files and the editor's properties know it by. */
  readonly name: string;
  readonly defaults: Data;
  /** The component with other defaults, for one prefab. */
  with(overrides: Overrides<Data>): ComponentWith;
}

export interface ComponentWith {
  readonly component: Component;
  readonly overrides: object;
}

const HOOKS = ['spawn', 'attach', 'arrive', 'update', 'detach', 'despawn'];
const OPTIONS = ['saved', 'fixed', 'version', 'migrate', ...HOOKS];

/** Declares a kind of data that entities carry. Whatever the game changes in it is remembered. */
export function component<Data extends object = Record<string, never>>(
  name: string,
  defaults: Data = {} as Data,
  options: ComponentOptions<NoInfer<Data>> = {},
): Component<Data> {
  if (typeof name !== 'string' || name === '') throw usageError('a component needs a name');
  if (!isJsonObject(defaults) || Symbol.iterator in defaults)
    throw usageError(`the defaults of ${name} must be an object of fields, such as { items: [] }`);
  checkNames(options, OPTIONS, `the component ${name}`);
  const { version = 1 } = options;
  if (!Number.isInteger(version))
    throw usageError(`the version of ${name} must be a whole number, not ${version}`);
  const declared: Component<Data> = {
    ...options,
    name,
    // A plain object, since entities would share an instance of a class.
    defaults: { ...defaults },
    with: (overrides) => ({ component: declared, overrides: overridesFrom(overrides, declared) }),
  };
  return declared;
}
