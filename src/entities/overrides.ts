import { usageError } from '../base/errors.ts';
import { isJsonObject, type Json, type JsonObject } from '../base/json.ts';
import { namesIn } from '../base/names-in.ts';
import { givenFields } from '../base/plain-data.ts';
import type { Component } from './component.ts';
import { formOf, hasForms, NAMES } from './field-forms.ts';

/** Why a value cannot stand in for a field's default, or undefined if it can. */
export function mismatch(value: Json, component: Component, field: string): string | undefined {
  if (!Object.hasOwn(component.defaults, field)) return `${component.name} has no field "${field}"`;
  const kind = kindOf(Reflect.get(component.defaults, field));
  const form = value === null ? undefined : formOf(component, field);
  const fits = form ? form.fits(value) : kind === 'nothing' || kind === kindOf(value);
  if (fits) return undefined;
  return `${component.name}.${field} takes ${form?.wanted ?? kind}, not ${textOf(value)}`;
}

/** The fields that `with()` or `add()` sets. In a game's own component they may hold anything. */
export function overridesFrom(given: object | undefined, component: Component): object {
  if (!isJsonObject(given ?? {}))
    throw usageError(`${component.name} takes an object of fields, not ${textOf(given)}`);
  const overrides = givenFields(given);
  if (!hasForms(component)) return overrides;
  for (const [field, value] of Object.entries(overrides)) {
    const reason = mismatch(value, component, field);
    if (reason) throw usageError(reason);
  }
  return overrides;
}

/**
 * The fields of a component that an object's properties set: by a property with the field's name,
 * or within a property with the component's name. A property that is left empty sets nothing.
 */
export function overridesIn(
  props: JsonObject,
  component: Component,
  complain: (reason: string) => void,
): JsonObject | undefined {
  const nested = props[component.name];
  const fields = Object.entries(props).filter(([name]) => Object.hasOwn(component.defaults, name));
  if (isJsonObject(nested)) fields.push(...Object.entries(nested));
  let overrides: JsonObject | undefined;
  for (const [field, given] of fields) {
    const value = asFieldTakesIt(given, component, field);
    if (value === null) continue;
    const reason = mismatch(value, component, field);
    if (reason) complain(reason);
    else overrides = { ...overrides, [field]: value };
  }
  return overrides;
}

function asFieldTakesIt(value: Json, component: Component, field: string): Json {
  if (typeof value === 'string' && formOf(component, field) === NAMES) {
    const names = namesIn(value);
    return names.length > 0 ? names : null;
  }
  // Older Blenders have no bool property, and export 0 or 1.
  const fieldDefault = Reflect.get(component.defaults, field);
  const isSwitch = typeof fieldDefault === 'boolean' && (value === 0 || value === 1);
  return isSwitch ? value === 1 : value;
}

/** JSON alone would show `NaN` as null. */
function textOf(value: unknown): string {
  const isOdd = (item: unknown) => typeof item === 'number' && !Number.isFinite(item);
  return JSON.stringify(value, (_, item) => (isOdd(item) ? `${item}` : item));
}

function kindOf(value: unknown): string {
  if (value === null || value === undefined) return 'nothing';
  if (Array.isArray(value)) return 'a list';
  return typeof value === 'object' ? 'an object' : `a ${typeof value}`;
}
