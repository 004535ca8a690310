import type { Area } from '../base/area.ts';
import type { Box } from '../base/geometry.ts';
import type { CellRange } from './grid.ts';
import type { Layer } from './layer.ts';
import type { Model } from './model.ts';
import type { Props } from './props.ts';
import type { Tileset } from './tileset.ts';
import type { ZoneObject } from './zone-object.ts';

/** All that an author put in a zone, in the zone's own coordinates and free of any editor. */
export interface ZoneContent {
  readonly bounds: Box;
  /** What the editor's own picture covers, for a map that stands alone. Default: the bounds. */
  readonly frame?: Box;
  /** A slanted map's own cells, which leave the corners of its bounds empty. */
  readonly extent?: CellRange;
  /** In its place for an infinite one, which has no edge: the cells that its bounds are around. */
  readonly placed?: CellRange;
  /** With none, the bounds are the trigger. */
  readonly triggers: readonly Area[];
  readonly links: readonly string[];
  /** The editor's class name, or empty. */
  readonly type: string;
  readonly props: Props;
  readonly background?: Background;
  readonly tilesets: readonly Tileset[];
  /** From back to front, with groups folded into their layers. */
  readonly layers: readonly Layer[];
  /** In the file's order. */
  readonly objects: readonly ZoneObject[];
  /** The URLs of the images that drawing the zone needs. See `imagesUsedBy`. */
  readonly images: readonly string[];
  /** Where the tiles are, if the zone is so large that they load by distance. */
  readonly pages?: readonly Page[];
  /**
   * Of a room that is typed as text: a number that changes with its walls. Its source lays such a zone
   * out, so that saves make nothing of which zone is in its place later.
   */
  readonly wallsHash?: number;
  /** What a 3D zone has in place of layers. */
  readonly model?: Model;
}

/** A square of a zone's cells. Its file is a zone with the same tile layers and only those cells. */
export interface Page {
  readonly bounds: Box;
  readonly file: string;
  readonly bytes: number;
}

export interface Background {
  /** 0xRRGGBB. */
  readonly color: number;
  readonly alpha: number;
  /** True where the colour is part of the art, false where it only paints the editor's window. */
  readonly drawn: boolean;
}
