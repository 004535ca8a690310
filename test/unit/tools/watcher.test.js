import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Watcher } from '../../../src/tools/play/watcher.ts';
import { folderWith, writeFiles } from '../../support/folder.js';

test('a file is still watched after its folder is replaced', async () => {
  const folder = folderWith({ 'art/land.png': 'first' });
  const url = pathToFileURL(join(folder, 'art/land.png')).href;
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

  const save = () => writeFiles(folder, { 'art/land.png': 'next' });
  await expectNoticed(save);
  await expectNoticed(() => rmSync(join(folder, 'art'), { recursive: true, force: true }));
  await expectNoticed(save);
}, 30_000);
