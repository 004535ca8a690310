import { sameData } from '../base/plain-data.ts';
import type { Settings } from './components.ts';
import { settingSchemas } from './config.ts';

export const SETTINGS = Object.keys(settingSchemas) as (keyof Settings)[];

export function changesBetween(before: Settings, after: Settings): Partial<Settings> | undefined {
  let changes: Partial<Settings> | undefined;
  for (const name of SETTINGS) {
    if (!sameData(before[name], after[name])) changes = { ...changes, [name]: after[name] };
  }
  return changes;
}
