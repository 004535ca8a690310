import * as v from 'valibot';
import { badFile, messageOf, usageError } from '../base/errors.ts';
import type { Component, PrefabTable } from '../core.ts';
import { validate } from '../platform/validate.ts';
import { amountsSchema, kindSchema, wholeSchema } from './amounts.ts';
import { Base, Gatherer, ResourceNode, Stump } from './components.ts';
import { settingSchemas } from './settings.ts';

const byClass = <Entries extends v.ObjectEntries>(entries: Entries) =>
  v.optional(v.record(v.string(), v.partial(v.strictObject({ ...entries, look: v.string() }))), {});

const configSchema = v.strictObject({
  resources: v.optional(v.array(kindSchema), ['wood', 'stone', 'metal']),
  nodes: byClass({ amounts: amountsSchema, regrowMs: wholeSchema }),
  gatherers: byClass(settingSchemas),
  bases: byClass({ stock: amountsSchema }),
});

export type GatheringConfig = v.InferInput<typeof configSchema>;

interface Rules {
  /** Those that the config lists, and any other that it names. */
  readonly kinds: readonly string[];
  readonly prefabs: PrefabTable;
}

type Group = 'nodes' | 'bases' | 'gatherers';

const COMPONENTS: Record<Group, Component> = {
  nodes: ResourceNode,
  bases: Base,
  gatherers: Gatherer,
};

const BUILT_IN: Record<Group, Record<string, object>> = {
  nodes: { Tree: { amounts: { wood: 6 } }, Stone: { amounts: { stone: 3 } } },
  bases: { Base: {} },
  gatherers: { Worker: {}, Forager: { takes: ['wood'] }, Miner: { takes: ['stone', 'metal'] } },
};

/** An error's `file` is a URL, and this config has none. */
export function rulesInCode(config: GatheringConfig): Rules {
  try {
    return rulesInFile({ data: config, url: 'gathering({ config })' });
  } catch (error) {
    throw usageError(messageOf(error));
  }
}

export function rulesInFile({ data, url }: { data: unknown; url: string }): Rules {
  const config = validate(configSchema, data, url);
  const prefabs: Record<string, PrefabTable[string]> = { Stump: [Stump] };
  const groups = new Map<string, Group>();
  for (const group of Object.keys(BUILT_IN) as Group[]) {
    for (const type of Object.keys({ ...BUILT_IN[group], ...config[group] })) {
      const other = groups.get(type);
      if (other)
        throw badFile(url, `the class "${type}" is in both ${other} and ${group}; rename one`);
      groups.set(type, group);
      const fields = { look: type.toLowerCase(), ...BUILT_IN[group][type], ...config[group][type] };
      const components = [COMPONENTS[group].with(fields)];
      const extendsWorker = group === 'gatherers' && type !== 'Worker';
      prefabs[type] = extendsWorker ? { components, extends: 'Worker' } : components;
    }
  }
  const named = [
    ...Object.values(config.nodes).flatMap(({ amounts = {} }) => Object.keys(amounts)),
    ...Object.values(config.bases).flatMap(({ stock = {} }) => Object.keys(stock)),
    ...Object.values(config.gatherers).flatMap(({ takes }) => takes ?? []),
  ];
  return { kinds: [...new Set([...config.resources, ...named])], prefabs };
}
