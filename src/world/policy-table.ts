import { usageError } from '../base/errors.ts';
import type { Policy } from '../streaming/policy.ts';
import { seamless } from '../streaming/seamless.ts';
import type { WorldOptions } from './world.ts';
import type { WorldZone } from './world-zone.ts';

/** Gives each space its policy: the one under its own name, else its source's, else the default. */
export function policyTable(
  option: WorldOptions['policy'],
  zones: Iterable<WorldZone>,
): (space: string) => Policy {
  if (option && isPolicy(option)) return () => option;
  const fallback = seamless();
  const named = new Map(Object.entries(option ?? {}));
  if (typeof option === 'function' || ![...named.values()].every(isPolicy))
    throw usageError('policy takes what a call such as rooms() gives, or a table of those');
  if (named.size === 0) return () => fallback;

  const bySpace = new Map<string, Policy | undefined>();
  const known = new Set<string>();
  for (const { space, source } of zones) {
    bySpace.set(space, named.get(space) ?? named.get(source.name ?? space));
    known.add(space).add(source.name ?? space);
  }
  for (const name of named.keys()) {
    if (known.has(name)) continue;
    const choices = [...known].map((choice) => `"${choice}"`).join(', ');
    throw usageError(`policy "${name}" names no source or space; there are ${choices}`);
  }
  return (space) => bySpace.get(space) ?? fallback;
}

function isPolicy(option: Policy | Readonly<Record<string, Policy>>): option is Policy {
  return typeof option?.attach === 'function';
}
