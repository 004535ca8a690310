#!/usr/bin/env node
import { createRequire } from 'node:module';
import { Command } from 'commander';
import { ZonekitError } from '../base/errors.ts';
import { bakeCommand } from './bake.ts';
import { checkCommand } from './check.ts';
import { indexCommand } from './index-models.ts';
import { playCommand } from './play.ts';
import { printable } from './printable.ts';
import { renderCommand } from './render.ts';

const { version } = createRequire(import.meta.url)('../../package.json');

const program = new Command('zonekit')
  .description('Tools for the worlds that zonekit streams.')
  .version(version)
  .addCommand(playCommand())
  .addCommand(checkCommand())
  .addCommand(renderCommand())
  .addCommand(bakeCommand())
  .addCommand(indexCommand());

// console.log hides a failed write, and a script would take a cut report for a whole one.
process.stdout.on('error', ({ code, message }: NodeJS.ErrnoException) => {
  if (code !== 'EPIPE') fail(`cannot write the output (${message})`);
});

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof ZonekitError)) throw error;
  fail(error.message);
}

function fail(message: string): void {
  console.error(`error: ${printable(message)}`);
  process.exitCode = 1;
}
