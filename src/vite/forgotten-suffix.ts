import type { Plugin } from 'vite';
import { usageError } from '../base/errors.ts';
import { SUFFIX } from './modules.ts';

const WORLD_FILE = /\.(world|tmx|tmj|ldtk)$/;
const JSON_OR_XML = /^\s*(\{\s*"|<)/;

/** Refuses a world that is imported as code. A browser would give a syntax error, and no file. */
export function forgottenSuffix(): Plugin {
  return {
    name: 'zonekit:suffix',
    // After any plugin of the game's that turns such a file into code.
    enforce: 'post',
    transform: {
      filter: { id: WORLD_FILE },
      handler(code, id) {
        if (!JSON_OR_XML.test(code)) return;
        throw usageError(`${id}: is a world, not code; end the path of its import with ${SUFFIX}`);
      },
    },
  };
}
