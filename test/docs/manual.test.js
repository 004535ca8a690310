import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { build } from 'esbuild';
import { expect, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { typesOf } from '../support/exported-types.js';
import { PAGES } from '../support/snippets.js';

const read = (path) => readFileSync(path, 'utf8');

function anchorsIn(page) {
  const headings = read(page).match(/^#+ .*/gm);
  const slugOf = (heading) => heading.replace(/^#+ |[^\w -]/g, '').replaceAll(' ', '-');
  return headings.map((heading) => slugOf(heading).toLowerCase());
}

test.each(PAGES)('every link in %s leads somewhere', (page) => {
  const links = [...read(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)];
  const broken = links.filter(([, path, anchor]) => {
    const target = path ? join(dirname(page), path) : page;
    return !existsSync(target) || (anchor && !anchorsIn(target).includes(anchor));
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});

test('the README lists every page', () => {
  expect(PAGES.filter((page) => !read('README.md').includes(`(${page})`))).toEqual(['README.md']);
});

test('the API page has every export', async () => {
  const { metafile } = await build({
    entryPoints: Object.values(manifest.exports).flatMap((target) => target.default ?? []),
    outdir: 'unused',
    bundle: true,
    format: 'esm',
    packages: 'external',
    platform: 'node',
    write: false,
    metafile: true,
  });
  const names = Object.values(metafile.outputs).flatMap(({ exports }) => exports);
  const page = read('docs/api.md');
  expect(names).toContain('openWorld');
  expect(names.filter((name) => !new RegExp(`\`${name}[\`(]`).test(page))).toEqual([]);
});

test('the API page has every type under its subpath, and no other', () => {
  const exported = Object.entries(manifest.exports)
    .filter(([, { types }]) => types)
    .flatMap(([path, { types }]) =>
      typesOf(types).map((name) => `zonekit${path.slice(1)} ${name}`),
    );
  const items = read('docs/api.md').matchAll(/^- `(zonekit\S*)`:(.*(?:\n {2}.*)*)/gm);
  const listed = [...items].flatMap(([, subpath, names]) =>
    names.match(/\w+/g).map((name) => `${subpath} ${name}`),
  );
  expect(exported).toContain('zonekit World');
  expect(listed.sort()).toEqual(exported.sort());
});

test('the install page has the versions of every engine', () => {
  const peers = Object.entries(manifest.peerDependencies).map((peer) => `\`${peer.join('@')}\``);
  expect(peers.filter((peer) => !read('docs/install.md').includes(peer))).toEqual([]);
});

test('the errors page has every code', () => {
  const codes = [...read('src/base/errors.ts').matchAll(/^ {2}\| '([\w-]+)'/gm)].map(
    ([, code]) => code,
  );
  expect(codes).toContain('network');
  expect(codes.filter((code) => !read('docs/errors.md').includes(`\`${code}\``))).toEqual([]);
});
