import { Command, InvalidArgumentError } from 'commander';
import { play } from '../tools/play/server.ts';
import { worldArgument } from './world-argument.ts';

export function playCommand(): Command {
  return new Command('play')
    .description('serve a viewer for a world, which reloads zones as their files are saved')
    .addArgument(worldArgument())
    .option('--port <n>', 'the port to listen on (default: any free one)', parsePort)
    .action(async (world: string, { port = 0 }: { port?: number }) => {
      const { address } = await play(world, port);
      console.log(`Playing at ${address} (Ctrl+C stops)`);
    });
}

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new InvalidArgumentError('A port is a whole number from 0 to 65535.');
}
