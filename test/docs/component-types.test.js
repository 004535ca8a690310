import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { writeFiles } from '../support/folder.js';

/** Inside the package, so that `zonekit` resolves to its build. */
const FOLDER = '.cache/component-types';

const GAME = `
  import { component, type Entity, type Zone } from 'zonekit';

  declare const entity: Entity;
  declare const zone: Zone;
  declare const hp: number | undefined;
  const Health = component('Health', { hp: 10 });

  Health.with({ hp });
  entity.add(Health, { hp }).hp satisfies number;
  zone.add(Health, { hp });
  // @ts-expect-error
  Health.with({ hp: 'full' });
  // @ts-expect-error
  entity.add(Health, { hearts: 3 });
`;

test('with() and add() take undefined under exactOptionalPropertyTypes, and no wrong field', () => {
  const config = {
    extends: '../../examples/tsconfig.json',
    compilerOptions: { exactOptionalPropertyTypes: true },
    include: ['game.ts'],
  };
  writeFiles(FOLDER, { 'game.ts': GAME, 'tsconfig.json': config });
  const tsc = ['node_modules/typescript/bin/tsc', '-p', FOLDER];
  const { stdout, status } = spawnSync(process.execPath, tsc);
  expect(`${stdout}`).toBe('');
  expect(status).toBe(0);
});
