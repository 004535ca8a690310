// The code behind an import of a world.

export const SUFFIX = '?zonekit';

/** Where each format's source function is. */
export const SUBPATHS: Readonly<Record<string, string>> = {
  tiled: 'zonekit/tiled',
  ldtk: 'zonekit/ldtk',
  gltf: 'zonekit/gltf',
  baked: 'zonekit/baked',
  roomsFile: 'zonekit/rooms',
};

export const CHANGE_EVENT = 'zonekit:change';

/** `location` is an expression. */
export function sourceModule(format: string, location: string): string {
  return `
    import { ${format} } from '${SUBPATHS[format]}';
    export default (options) => ${format}(${location}, options);`;
}

/** As `sourceModule`, with a reader that tells its world of each file that is saved. */
export function liveModule(format: string, path: string): string {
  const location = JSON.stringify(path);
  return `
    import { ${format} } from '${SUBPATHS[format]}';

    // The page may come from the game's own server, with only its modules from Vite.
    const onVite = (path) => new URL(import.meta.url).origin + path;

    function watch(refresh) {
      const listener = ({ world, paths }) => world === ${location} && refresh(paths.map(onVite));
      import.meta.hot?.on('${CHANGE_EVENT}', listener);
      return () => import.meta.hot?.off('${CHANGE_EVENT}', listener);
    }

    export default (options) => {
      const source = ${format}(onVite(${location}), options);
      return { ...source, open: () => Object.assign(source.open(), { watch }) };
    };`;
}
