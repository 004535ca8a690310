import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Watcher } from '../../../src/tools/play/watcher.ts';
import { folderWith, writeFiles } from '../../support/folder.js';

test('a file is watched however its accent is encoded, and after its folder is replaced', async () => {
  const onDisk = 'art/été.png'.normalize('NFD');
  const folder = folderWith({ [onDisk]: 'first' });
  const url = pathToFileURL(join(folder, onDisk.normalize('NFC'))).href;
  const running = new AbortController();
  onTestFinished(() => running.abort());
  const changed = new Set();
  new Watcher(running.signal, (urls) => {
    for (const each of urls) changed.add(each);
  }).add(url);

  async function expectNoticed(change) {
    changed.clear();
    const attempt = () => {
      if (changed.size === 0) change();
      expect([...changed]).toEqual([url]);
    };
    await vi.waitFor(attempt, { interval: 300, timeout: 10_000 });
  }

  const save = () => writeFiles(folder, { [onDisk]: 'next' });
  await expectNoticed(save);
  await expectNoticed(() => rmSync(join(folder, 'art'), { recursive: true, force: true }));
  await expectNoticed(save);
}, 30_000);
