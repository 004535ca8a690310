import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { stripVTControlCharacters } from 'node:util';
import { onTestFinished } from 'vitest';

/** Runs a script of package.json with no shell between, so that it can be stopped. Gives its address. */
export async function runExample(script, ...more) {
  const [, ...args] = JSON.parse(readFileSync('package.json')).scripts[script].split(' ');
  const stdio = ['pipe', 'pipe', 'inherit'];
  const server = spawn(process.execPath, [...args, ...more], { stdio });
  onTestFinished(() => server.kill());
  for await (const line of createInterface(server.stdout)) {
    const [address] = stripVTControlCharacters(line).match(/http:\S+/) ?? [];
    if (address) return address;
  }
  throw new Error(`npm run ${script} printed no address`);
}
