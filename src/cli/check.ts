import { Command } from 'commander';
import { check } from '../tools/check/check.ts';
import { reportAsJson, reportAsText } from '../tools/check/format-report.ts';
import { printable } from './printable.ts';
import { withProgressBar } from './progress-bar.ts';
import { worldArgument } from './world-argument.ts';

export function checkCommand(): Command {
  return new Command('check')
    .description('report every problem in a world, and its heaviest zones')
    .addArgument(worldArgument())
    .option('--json', 'print the zones and the problems as JSON')
    .action(async (world: string, { json }: { json?: boolean }) => {
      const report = await withProgressBar('Checking', (onProgress) => check(world, onProgress));
      const lines = json ? reportAsJson(report) : reportAsText(report);
      console.log(lines.map(printable).join('\n'));
      if (report.problems.some(({ severity }) => severity === 'error')) process.exitCode = 1;
    });
}
