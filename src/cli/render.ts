import { Command, Option } from 'commander';
import { type RenderOptions, render } from '../tools/render/render.ts';
import { writePng } from '../tools/render/write-png.ts';
import { withProgressBar } from './progress-bar.ts';

export function renderCommand(): Command {
  return new Command('render')
    .description('draw a world, or one of its zones, to a PNG')
    .argument('<world>', 'a world, a project or a single map')
    .requiredOption('-o, --output <png>', 'the file to write')
    .option('--zone <id>', 'draw exactly the bounds of this zone')
    .addOption(
      new Option('--space <name>', 'the space to draw (default: the first zone’s)').conflicts(
        'zone',
      ),
    )
    .option('--scale <factor>', 'pixels in the picture for each of the world', Number, 1)
    .option('--background', 'fill each zone with its background colour')
    .action(async (world: string, { output, ...options }: RenderOptions & { output: string }) => {
      const picture = await withProgressBar('Drawing', (onProgress) =>
        render(world, { ...options, onProgress }),
      );
      await writePng(output, picture);
      console.log(`Wrote ${output} (${picture.width}x${picture.height})`);
    });
}
