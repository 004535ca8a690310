import { existsSync } from 'node:fs';
import { dirname, isAbsolute, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Plugin, ResolvedConfig } from 'vite';
import { usageError } from '../base/errors.ts';
import { formatOf, isFolder, locateWorld } from '../tools/formats.ts';
import { bakedModule } from './baked-module.ts';
import { forgottenSuffix } from './forgotten-suffix.ts';
import { LiveWorlds } from './live-worlds.ts';
import { SUBPATHS, SUFFIX, sourceModule } from './modules.ts';

/** The world's path is hidden in the id, or Vite would take it for JSON, or reload the page at each save. */
const PREFIX = '\0zonekit:';

/** Vite leaves a linked package unbundled, and to bundle parts of it would make a second core. */
const IS_LINKED = !import.meta.url.includes('/node_modules/');

/** `import island from './island.world?zonekit'` gives a source: live in development, baked in a build. */
export function zonekit(): Plugin[] {
  return [worldImports(), forgottenSuffix()];
}

function worldImports(): Plugin {
  // One plugin may serve several: a restart opens the new server before it closes the old.
  const servers = new WeakMap<ResolvedConfig, LiveWorlds>();

  return {
    name: 'zonekit',
    enforce: 'pre',
    // Vite's scan cannot see what the modules made here import, and would reload the page on finding it.
    config: () => ({ optimizeDeps: { include: IS_LINKED ? [] : Object.values(SUBPATHS) } }),
    configureServer(server) {
      servers.set(server.config, new LiveWorlds(server));
    },
    buildEnd() {
      servers.get(this.environment.getTopLevelConfig())?.close();
    },

    async resolveId(id, importer) {
      if (!id.endsWith(SUFFIX)) return undefined;
      const path = id.slice(0, -SUFFIX.length);
      const onDisk = pathOnDisk(path, importer, this.environment.config.root);
      // Vite guesses endings, and would take the folder `island` for `island.ts`.
      if (isFolder(pathToFileURL(onDisk).href)) return idOf(onDisk);
      // In development it adds a version to what it finds in node_modules.
      const found = (await this.resolve(path, importer))?.id.replace(/\?v=\w+$/, '');
      return idOf(found && existsSync(found) ? found : onDisk);
    },

    load(id) {
      if (!id.startsWith(PREFIX)) return undefined;
      const url = Buffer.from(id.slice(PREFIX.length), 'base64url').toString();
      const { name } = formatOf(url);
      if (!(name in SUBPATHS)) throw usageError(`${url} holds floor plans; put them in public/`);
      const { consumer, dev, build } = this.environment.config;
      // A server has the disk to read from, and so has a test runner that imitates a browser.
      if (consumer === 'server' || dev.moduleRunnerTransform)
        return sourceModule(name, JSON.stringify(url));
      const live = servers.get(this.environment.getTopLevelConfig());
      return live ? live.moduleOf(url, id) : bakedModule(url, build.assetsDir, this);
    },
  };
}

function idOf(path: string): string {
  return PREFIX + Buffer.from(locateWorld(path)).toString('base64url');
}

/**
 * For what Vite does not find: a folder, a path in another letter case, or a file that is yet to be
 * saved. `/` is the project's root, unless an alias has made the path a whole one.
 */
function pathOnDisk(path: string, importer: string | undefined, root: string): string {
  if (importer && path.startsWith('.')) return resolve(dirname(importer), path);
  const inRoot = resolve(root, path.replace(/^\//, ''));
  return isAbsolute(path) && !existsSync(inRoot) ? path : inRoot;
}
