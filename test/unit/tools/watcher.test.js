import { renameSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Watcher } from '../../../src/tools/play/watcher.ts';
import { folderWith, writeFiles } from '../../support/folder.js';

/** Watches a file. Returns a check that a change, made as often as it takes, is noticed. */
function watching(path) {
  const url = pathToFileURL(path).href;
  const running = new AbortController();
  onTestFinished(() => running.abort());
  const changed = new Set();
  new Watcher(running.signal, (urls) => {
    for (const each of urls) changed.add(each);
  }).add(url);

  return async (change) => {
    changed.clear();
    const attempt = () => {
      if (changed.size === 0) change();
      expect([...changed]).toEqual([url]);
    };
    await vi.waitFor(attempt, { interval: 300, timeout: 10_000 });
  };
}

test('a file is watched however its accent is encoded, and after its folder is replaced', async () => {
  const onDisk = 'art/été.png'.normalize('NFD');
  const folder = folderWith({ [onDisk]: 'first' });
  const expectNoticed = watching(join(folder, onDisk.normalize('NFC')));
  const save = () => writeFiles(folder, { [onDisk]: 'next' });
  await expectNoticed(save);
  await expectNoticed(() => rmSync(join(folder, 'art'), { recursive: true, force: true }));
  await expectNoticed(save);
}, 30_000);

test('a file is watched after a folder above its own is renamed, and made anew', async () => {
  const file = 'export/art/hero.png';
  const folder = folderWith({ [file]: 'first' });
  const expectNoticed = watching(join(folder, file));
  const save = () => writeFiles(folder, { [file]: 'next' });
  await expectNoticed(save);
  renameSync(join(folder, 'export'), join(folder, 'export.old'));
  await expectNoticed(save);
  await expectNoticed(save);
}, 30_000);

test('a file that is a symbolic link is watched where it leads', async () => {
  const folder = folderWith({ 'shared/art.png': 'first' });
  symlinkSync('shared/art.png', join(folder, 'hero.png'));
  const expectNoticed = watching(join(folder, 'hero.png'));
  await expectNoticed(() => writeFiles(folder, { 'shared/art.png': 'next' }));
}, 30_000);
