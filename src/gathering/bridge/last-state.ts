// The simulation forgets what is destroyed, but a save can come before that entity's last hooks.
import * as v from 'valibot';
import type { Component, Entity, Json } from '../../core.ts';
import { amountsSchema } from '../amounts.ts';
import { Base, Gatherer, REASONS, ResourceNode, STATES } from '../components.ts';
import { settingSchemas } from '../settings.ts';

const gathererSchema = v.object({
  ...settingSchemas,
  cargo: amountsSchema,
  state: v.picklist(STATES),
  reason: v.nullable(v.picklist(REASONS)),
});

const SCHEMAS: readonly [Component, v.GenericSchema<object>][] = [
  [Gatherer, gathererSchema],
  [ResourceNode, v.object({ amounts: amountsSchema })],
  [Base, v.object({ stock: amountsSchema })],
];

/** Undefined unless it is a destroyed gatherer, node or base. */
export function lastStateOf(entity: Entity): object | undefined {
  if (entity.state !== 'destroyed') return undefined;
  const [component] = SCHEMAS.find(([one]) => entity.has(one)) ?? [];
  return component && entity.get(component);
}

/** A state that does not fit, as when the author has changed the entity's class, is left out. */
export function showLastState(entity: Entity, saved: Json | undefined): void {
  for (const [component, schema] of SCHEMAS) {
    if (!entity.has(component)) continue;
    const { success, output } = v.safeParse(schema, saved);
    if (success) Object.assign(entity.get(component), output);
  }
}
