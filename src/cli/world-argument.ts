import { Argument } from 'commander';

export function worldArgument(): Argument {
  return new Argument(
    '<world>',
    'a Tiled world or map, an LDtk project, a rooms file, floor plans, a 3D world or model, or a baked world',
  );
}
