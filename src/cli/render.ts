import { Command, InvalidArgumentError, Option } from 'commander';
import { refuseToOverwriteImage } from '../tools/render/overwrite-guard.ts';
import { type RenderOptions, render } from '../tools/render/render.ts';
import { writePng } from '../tools/render/write-png.ts';
import { withProgressBar } from './progress-bar.ts';
import { worldArgument } from './world-argument.ts';

export function renderCommand(): Command {
  const space = new Option('--space <name>', 'the space to draw (default: the first zone’s)');
  return new Command('render')
    .description('draw a 2D world, or one of its zones, to a PNG')
    .addArgument(worldArgument())
    .requiredOption('-o, --output <png>', 'the file to write', parsePngPath)
    .option('--zone <id>', 'draw exactly the bounds of this zone')
    .addOption(space.conflicts('zone'))
    .option('--scale <factor>', 'pixels in the picture for each of the world', Number, 1)
    .option('--background', 'fill each zone with its background colour')
    .action(async (world: string, { output, ...options }: RenderOptions & { output: string }) => {
      const picture = await withProgressBar('Drawing', (onProgress) =>
        render(world, { ...options, onProgress }),
      );
      await withProgressBar('Checking', (onProgress) =>
        refuseToOverwriteImage(world, output, onProgress),
      );
      await writePng(output, picture);
      console.log(`Wrote ${output} (${picture.width}x${picture.height})`);
    });
}

/** Any other name is a slip, which might write the picture over a map. */
function parsePngPath(path: string): string {
  if (/\.png$/i.test(path)) return path;
  throw new InvalidArgumentError('The picture is a PNG, so its name must end in .png.');
}
