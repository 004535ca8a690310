import { expect, test } from 'vitest';
import { ChangeLog } from '../../../src/tools/play/change-log.ts';

test('each viewer is told all that it has missed, once', () => {
  const log = new ChangeLog();
  const idle = log.since('');
  log.add({ paths: ['/land.world'], reopen: true });
  const busy = log.since(idle.mark);
  log.add({ paths: ['/a.tmx'], reopen: false });
  expect(log.since(idle.mark)).toMatchObject({ paths: ['/land.world', '/a.tmx'], reopen: true });

  const { mark, ...change } = log.since(busy.mark);
  expect(change).toEqual({ paths: ['/a.tmx'], reopen: false });
  expect(log.since(mark)).toEqual({ paths: [], reopen: false, mark });
});

test('a viewer of an earlier server opens the world again', () => {
  const { mark } = new ChangeLog().since('');
  expect(new ChangeLog().since(mark).reopen).toBe(true);
});
