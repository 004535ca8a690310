import { isJsonObject } from '../../base/json.ts';
import { namesIn } from '../../base/names-in.ts';
import { fieldCalled } from './fields.ts';
import type { Project } from './project.ts';
import type { Fields } from './value-schemas.ts';

/** The zones that a level's `links` field names, by identifier or through an entity in them. */
export function linksOf(fields: Fields, idPrefix: string, project: Project): string[] {
  const idOf = (name: string) => (project.levelsById.has(idPrefix + name) ? idPrefix + name : name);
  const idsIn = (value: unknown): string[] => {
    if (typeof value === 'string') return value.split('\n').flatMap(namesIn).map(idOf);
    if (!isJsonObject(value) || typeof value.levelIid !== 'string') return [];
    const level = project.levelsByKey.get(value.levelIid);
    return level ? [level.id] : [];
  };
  return [...new Set([fieldCalled('links', fields)].flat().flatMap(idsIn))];
}
