import { existsSync } from 'node:fs';
import { dirname, isAbsolute, resolve } from 'node:path';
import type { Plugin, ResolvedConfig } from 'vite';
import { usageError } from '../base/errors.ts';
import { formatOf, locateWorld } from '../tools/formats.ts';
import { bakedModule } from './baked-module.ts';
import { LiveWorlds } from './live-worlds.ts';
import { SUBPATHS, sourceModule } from './modules.ts';

const SUFFIX = '?zonekit';

/** The world's path is hidden in the id, or Vite would take it for JSON, or reload the page at each save. */
const PREFIX = '\0zonekit:';

/** `import island from './island.world?zonekit'` gives a source: live in development, baked in a build. */
export function zonekit(): Plugin {
  let config: ResolvedConfig;
  let live: LiveWorlds | undefined;

  return {
    name: 'zonekit',
    enforce: 'pre',
    // Vite's scan cannot see what the modules made here import, and would reload the page on finding it.
    config: () => ({ optimizeDeps: { include: Object.values(SUBPATHS) } }),
    configResolved(resolved) {
      config = resolved;
    },
    configureServer(server) {
      live = new LiveWorlds(server);
    },
    buildEnd: () => live?.close(),

    resolveId(id, importer) {
      if (!id.endsWith(SUFFIX)) return undefined;
      const path = id.slice(0, -SUFFIX.length);
      const url = locateWorld(pathOnDisk(path, importer, config.root));
      return PREFIX + Buffer.from(url).toString('base64url');
    },

    load(id) {
      if (!id.startsWith(PREFIX)) return undefined;
      const url = Buffer.from(id.slice(PREFIX.length), 'base64url').toString();
      const { name } = formatOf(url);
      if (!(name in SUBPATHS)) throw usageError(`${url} holds floor plans; put them in public/`);
      if (!live) return bakedModule(url, config.build.assetsDir, this);
      // A test runner or a server has the disk to read from.
      if (this.environment.config.consumer === 'server')
        return sourceModule(name, JSON.stringify(url));
      return live.moduleOf(url);
    },
  };
}

/** As Vite reads an import: `/` is the project's root, unless an alias has made the path a whole one. */
function pathOnDisk(path: string, importer: string | undefined, root: string): string {
  if (importer && path.startsWith('.')) return resolve(dirname(importer), path);
  const inRoot = resolve(root, path.replace(/^\//, ''));
  return isAbsolute(path) && !existsSync(inRoot) ? path : inRoot;
}
