// Finds Chromium or Chrome for the tests and the benchmark, and installs one where there is none.
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

const NAMES = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome.exe',
];

const FLAGS = [
  '--use-angle=swiftshader',
  '--enable-unsafe-swiftshader',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--no-first-run',
];

function onPath(names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

function installed() {
  return onPath(NAMES) ?? [chromium.executablePath()].find(existsSync);
}

function install() {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  const run = (command, ...args) => execFileSync(command, args, { stdio: 'inherit', env });
  if (process.getuid?.() === 0 && onPath(['apt-get'])) {
    run('apt-get', 'update');
    run('apt-get', 'install', '--yes', '--no-install-recommends', 'chromium');
  } else {
    run(process.execPath, 'node_modules/playwright-core/cli.js', 'install', 'chromium');
  }
}

export function findChromium() {
  const chosen = process.env.ZONEKIT_CHROMIUM;
  if (chosen && !existsSync(chosen)) throw new Error(`ZONEKIT_CHROMIUM: ${chosen} does not exist`);
  if (!chosen && !installed()) install();
  const path = chosen || installed();
  if (!path) throw new Error('No Chromium could be installed. Set ZONEKIT_CHROMIUM to one.');
  return path;
}

export function launchChromium(extraFlags = []) {
  return chromium.launch({ executablePath: findChromium(), args: [...FLAGS, ...extraFlags] });
}
