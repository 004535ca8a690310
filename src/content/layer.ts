import type { Box, Point } from '../base/geometry.ts';
import type { Cells } from './cells.ts';
import { distinctName } from './distinct-name.ts';
import type { Grid } from './grid.ts';
import type { Mosaic } from './mosaic.ts';
import type { Palette } from './palette.ts';
import type { Props } from './props.ts';
import type { TilePivot } from './tile-pivot.ts';

export type Layer = TileLayer | ObjectLayer | ImageLayer;

export const BLEND_MODES = [
  'normal',
  'add',
  'multiply',
  'screen',
  'overlay',
  'darken',
  'lighten',
  'color-dodge',
  'color-burn',
  'hard-light',
  'soft-light',
  'difference',
  'exclusion',
] as const;

export type BlendMode = (typeof BLEND_MODES)[number];

export interface LayerBase {
  readonly name: string;
  /** The editor's class name, or empty. */
  readonly type: string;
  readonly props: Props;
  readonly visible: boolean;
  readonly opacity: number;
  /** 0xRRGGBB, multiplied with the picture. */
  readonly tint: number;
  readonly blend: BlendMode;
  readonly parallax?: Parallax;
}

/** A point p of the layer is drawn at p · scale + (camera's centre − origin) · (1 − factor). */
export interface Parallax {
  readonly factor: Point;
  readonly origin: Point;
  readonly scale: number;
}

export interface TileLayer extends LayerBase {
  readonly kind: 'tiles';
  readonly grid: Grid;
  readonly palette: Palette;
  /** Indices into the palette. Tiles stacked in one cell lie in later planes. */
  readonly planes: Cells[];
  /** Where a tile that the game sets goes. Default: on its cell's bottom left corner. */
  readonly pivot?: TilePivot;
  /** The part of its offset that drags of the zone's left and top edges have left over, after whole cells. */
  readonly remainder?: Point;
  /** For the views alone. It is worked out as the zone is packed, and holds until the palette grows. */
  readonly mosaic?: Mosaic;
  /** A number for each cell beside its tiles, as in an LDtk IntGrid. */
  readonly values?: Cells;
  readonly valueKinds?: readonly ValueKind[];
}

export interface ValueKind {
  readonly value: number;
  readonly name: string;
  /** The name of the group that the editor lists it in. */
  readonly group?: string;
  /** 0xRRGGBB. */
  readonly color: number;
}

/** Its objects are in `ZoneContent.objects`, with the layer's offset already added. */
export interface ObjectLayer extends LayerBase {
  readonly kind: 'objects';
  /** `depth` draws lower objects over higher ones; `file` keeps the author's order. */
  readonly order: 'depth' | 'file';
  /** The editor's cells, by which a zone that has no tiles is measured. */
  readonly grid?: Grid;
}

export interface ImageLayer extends LayerBase {
  readonly kind: 'image';
  readonly image: string;
  /** The part of the image to draw. Default: all of it. */
  readonly crop?: Box;
  /** Where the top left corner of that part goes. */
  readonly position: Point;
  readonly scale: Point;
  /** Repeats fill the zone's frame, or else its bounds, along that axis. */
  readonly repeatX: boolean;
  readonly repeatY: boolean;
}

/** How far parallax moves a layer, for a camera centred on a point of the zone. */
export function parallaxShift({ factor, origin }: Parallax, camera: Point): Point {
  return { x: (camera.x - origin.x) * (1 - factor.x), y: (camera.y - origin.y) * (1 - factor.y) };
}

/** The name that edits know it by. Behind a tile layer `Walls`, a second one is `Walls (2)`. */
export function distinctNameOf(layer: TileLayer, layers: readonly Layer[]): string {
  const namesakes = layers.filter(({ kind, name }) => kind === 'tiles' && name === layer.name);
  const fromFront = namesakes.length - namesakes.indexOf(layer);
  // `tileAt` asks for each tile that it finds, and few layers lie behind a namesake.
  if (fromFront === 1) return layer.name;
  const names = layers.filter(({ kind }) => kind === 'tiles').map(({ name }) => name);
  return distinctName(layer.name, fromFront, names);
}

/** By its `distinctNameOf`. */
export function tileLayerNamed(layers: readonly Layer[], name: string): TileLayer | undefined {
  const tileLayers = layers.filter((layer) => layer.kind === 'tiles');
  return (
    tileLayers.findLast((layer) => layer.name === name) ??
    tileLayers.find((layer) => distinctNameOf(layer, layers) === name)
  );
}
