import { isJsonObject, type Json } from '../base/json.ts';
import type { Component } from './component.ts';

interface Form {
  readonly wanted: string;
  fits(value: Json): boolean;
}

export const NAMES: Form = {
  wanted: 'a list of names',
  fits: (value) => Array.isArray(value) && value.every((name) => typeof name === 'string'),
};

const BOX: Form = {
  wanted: 'a box with x, y, and a width and height of 0 or more',
  fits(value) {
    if (!isJsonObject(value)) return false;
    const { x, y, z = 0, width, height, depth = 0 } = value;
    const lengths = [width, height, depth] as number[];
    return [x, y, z, ...lengths].every(Number.isFinite) && lengths.every((length) => length >= 0);
  },
};

const FORMS = new Map([
  ['box', BOX],
  ['layers', NAMES],
  ['meets', NAMES],
]);

/** By name, since the core cannot import a plugin's `Body`. */
export function hasForms({ name }: Component): boolean {
  return name === 'zonekit.Hitbox' || name === 'zonekit.Body';
}

/** What a field takes, where its default cannot show that. */
export function formOf(component: Component, field: string): Form | undefined {
  return hasForms(component) ? FORMS.get(field) : undefined;
}
