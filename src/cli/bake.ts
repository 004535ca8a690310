import { Command, InvalidArgumentError } from 'commander';
import { usageError } from '../base/errors.ts';
import { formatBytes } from '../base/format-bytes.ts';
import { bake } from '../tools/bake/bake.ts';
import { counted } from '../tools/wording.ts';
import { printable } from './printable.ts';
import { withProgressBar } from './progress-bar.ts';
import { worldArgument } from './world-argument.ts';

export function bakeCommand(): Command {
  return new Command('bake')
    .description('write a world ready to ship, for baked() to open')
    .addArgument(worldArgument())
    .requiredOption('-o, --output <dir>', 'the folder to write', parseFolder)
    .action(async (world: string, { output }: { output: string }) => {
      const baked = await withProgressBar('Baking', (onProgress) =>
        bake(world, output, onProgress, interruption()),
      );
      const { zones, files, bytes, warnings = [] } = baked;
      for (const warning of warnings) console.warn(`Passed over ${printable(warning)}`);
      const contents = `${counted(zones, 'zone')} in ${counted(files, 'file')}`;
      console.log(`Baked to ${output}: ${contents}, ${formatBytes(bytes)}`);
    });
}

/** A script's unset variable would otherwise fill the current folder. */
function parseFolder(path: string): string {
  if (path === '') throw new InvalidArgumentError('It is empty; for the current folder, give ".".');
  return path;
}

/** Lets the bake take its half-written files away. A second Ctrl+C ends the process at once. */
function interruption(): AbortSignal {
  const controller = new AbortController();
  const stop = () => controller.abort(usageError('the bake was stopped, and changed nothing'));
  process.once('SIGINT', stop).once('SIGTERM', stop);
  return controller.signal;
}
