import * as v from 'valibot';
import { badFile, messageOf, usageError } from '../base/errors.ts';
import type { PrefabTable } from '../core.ts';
import { validate } from '../platform/validate.ts';
import { Base, Gatherer, ResourceNode, Stump } from './components.ts';

/** The ground of a range is held cell by cell. */
const MOST_RANGE = 256;

const whole = (least: number) => v.pipe(v.number(), v.safeInteger(), v.minValue(least));
const kind = v.pipe(
  v.string(),
  v.check((name) => name !== '' && !(name in {}), 'cannot be the name of a resource'),
);

export const amountSchema = whole(0);
export const amountsSchema = v.record(kind, amountSchema);
export const settingSchemas = {
  capacity: whole(1),
  perHarvest: whole(1),
  intervalMs: whole(1),
  speed: v.pipe(v.number(), v.finite(), v.minValue(0.001)),
  range: v.pipe(whole(1), v.maxValue(MOST_RANGE)),
  takes: v.nullable(v.array(kind)),
  steered: v.boolean(),
};

const look = v.string();
const byClass = <Entries extends v.ObjectEntries>(entries: Entries) =>
  v.optional(v.record(v.string(), v.partial(v.strictObject({ ...entries, look }))), {});

const configSchema = v.strictObject({
  resources: v.optional(v.array(kind), ['wood', 'stone', 'metal']),
  nodes: byClass({ amounts: amountsSchema, regrowMs: amountSchema }),
  gatherers: byClass(settingSchemas),
  bases: byClass({ stock: amountsSchema }),
});

export type GatheringConfig = v.InferInput<typeof configSchema>;

export interface Rules {
  /** Those that the config lists, and any other that it names. */
  readonly kinds: readonly string[];
  readonly prefabs: PrefabTable;
}

const BUILT_IN: Record<'nodes' | 'gatherers' | 'bases', Record<string, object>> = {
  nodes: { Tree: { amounts: { wood: 6 } }, Stone: { amounts: { stone: 3 } } },
  gatherers: { Worker: {}, Forager: { takes: ['wood'] }, Miner: { takes: ['stone', 'metal'] } },
  bases: { Base: {} },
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
  checkOneRoleEach(config, url);
  const classesOf = (group: keyof typeof BUILT_IN) =>
    typesIn(group, config).map((type) => ({
      type,
      fields: { look: type.toLowerCase(), ...BUILT_IN[group][type], ...config[group][type] },
    }));
  const prefabs = [
    ...classesOf('nodes').map(({ type, fields }) => [type, [ResourceNode.with(fields)]]),
    ...classesOf('bases').map(({ type, fields }) => [type, [Base.with(fields)]]),
    ...classesOf('gatherers').map(({ type, fields }) => [
      type,
      { components: [Gatherer.with(fields)], ...(type !== 'Worker' && { extends: 'Worker' }) },
    ]),
  ];
  const named = [
    ...Object.values(config.nodes).flatMap(({ amounts = {} }) => Object.keys(amounts)),
    ...Object.values(config.bases).flatMap(({ stock = {} }) => Object.keys(stock)),
    ...Object.values(config.gatherers).flatMap(({ takes }) => takes ?? []),
  ];
  return {
    kinds: [...new Set([...config.resources, ...named])],
    prefabs: { Stump: [Stump], ...Object.fromEntries(prefabs) },
  };
}

type ValidConfig = v.InferOutput<typeof configSchema>;

function typesIn(group: keyof typeof BUILT_IN, config: ValidConfig): string[] {
  return Object.keys({ ...BUILT_IN[group], ...config[group] });
}

function checkOneRoleEach(config: ValidConfig, url: string): void {
  const groups = new Map<string, string>();
  for (const group of ['nodes', 'bases', 'gatherers'] as const) {
    for (const type of typesIn(group, config)) {
      const other = groups.get(type);
      if (other)
        throw badFile(url, `the class "${type}" is in both ${other} and ${group}; rename one`);
      groups.set(type, group);
    }
  }
}
