import { badFile, messageOf, ZonekitError } from '../../base/errors.ts';
import { resolvePath } from '../../base/files.ts';
import type { DecoderContext } from '../../content/decoder.ts';
import type { ListedMap, Pattern, TiledWorld } from './format/world.ts';

/** The listed maps, then those that patterns find. As in Tiled, a map's first mention places it. */
export async function mapsOf(
  { maps, patterns }: TiledWorld,
  context: DecoderContext,
): Promise<ListedMap[]> {
  if (patterns.length === 0) return maps;
  const { url, files, notes } = context;
  // Ahead of the listing, so that a browser too can say what is wrong with one.
  const compiled = patterns.map((pattern) => [pattern, compile(pattern, url)] as const);
  const names = await files.list(new URL('.', url).href);
  if (!names) {
    const reason =
      'it finds maps by patterns, and no folder can be listed over HTTP; run `zonekit bake` on it';
    throw new ZonekitError({ code: 'needs-bake', file: url, reason });
  }

  // As in Tiled. macOS and editors leave hidden files that are named after a map.
  const visible = names.filter((name) => !name.startsWith('.')).sort();
  const all = [...maps];
  const known = new Set(maps.map(({ fileName }) => resolvePath(url, fileName)));
  for (const [pattern, expression] of compiled) {
    const place = `pattern ${pattern.regexp}`;
    const matches = matchesOf(pattern, expression, visible);
    if (matches.length === 0) {
      const reason = 'it matches no file in the folder of the world; correct or remove it';
      notes?.problem({ severity: 'warning', code: 'empty-pattern', file: url, place, reason });
    }
    for (const match of matches) {
      const file = resolvePath(url, match.fileName);
      if (!known.has(file)) all.push(match);
      known.add(file);
    }
  }
  return all;
}

export function zoneIdOf(path: string): string {
  return path.replaceAll('\\', '/').replace(/(?<=[^/])\.[^./]*$/, '');
}

function compile({ regexp }: Pattern, url: string): RegExp {
  try {
    // The empty alternative always matches, and so shows how many groups there are.
    const groups = (new RegExp(`${regexp}|`).exec('')?.length ?? 1) - 1;
    if (groups !== 2) throw new Error(`it has ${groups}`);
    return new RegExp(regexp);
  } catch (error) {
    const reason = `must be a regular expression with two groups, for x and y (${messageOf(error)})`;
    throw badFile(url, reason, `pattern ${regexp}`);
  }
}

function matchesOf(pattern: Pattern, expression: RegExp, names: readonly string[]): ListedMap[] {
  const { multiplierX, multiplierY, offsetX, offsetY } = pattern;
  const width = pattern.mapWidth ?? Math.abs(multiplierX);
  const height = pattern.mapHeight ?? Math.abs(multiplierY);
  return names.flatMap((fileName) => {
    const match = expression.exec(fileName);
    if (!match) return [];
    const x = (Number(match[1]) | 0) * multiplierX + offsetX;
    const y = (Number(match[2]) | 0) * multiplierY + offsetY;
    return [{ fileName, x, y, width, height }];
  });
}
