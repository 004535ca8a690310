import { join } from 'node:path';
import { Command } from 'commander';
import { indexModels } from '../tools/index-models.ts';
import { counted } from '../tools/wording.ts';
import { printable } from './printable.ts';
import { withProgressBar } from './progress-bar.ts';

export function indexCommand(): Command {
  return new Command('index')
    .description('write the world file for a folder of glTF or GLB files')
    .argument('<folder>', 'the folder of models, one for each zone')
    .option('-o, --output <json>', 'the file to write (default: world.json in the folder)')
    .action(async (folder: string, options: { output?: string }) => {
      const { output = join(folder, 'world.json') } = options;
      const { zones, removed } = await withProgressBar('Reading', (onProgress) =>
        indexModels(folder, output, onProgress),
      );
      for (const id of removed) console.warn(`Removed "${printable(id)}", whose model is gone`);
      console.log(`Wrote ${output}: ${counted(zones, 'zone')}`);
    });
}
