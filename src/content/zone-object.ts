import type { Area } from '../base/area.ts';
import type { ModelNode } from './model.ts';
import { areaOf, type Outline } from './outline.ts';
import type { TileRef } from './palette.ts';
import type { Props } from './props.ts';
import type { Quad } from './quad.ts';

/** An object as the author placed it. `x, y` is the editor's own anchor point. */
export interface ZoneObject extends Outline {
  /** Unique in the source, and the same each time the file is read. */
  readonly id: string;
  readonly name: string;
  /** The editor's class name, or empty. */
  readonly type: string;
  readonly props: Props;
  /** An index into the zone's layers. */
  readonly layer: number;
  readonly visible: boolean;
  readonly opacity: number;
  /** A tile that fills the box. */
  readonly tile?: TileRef;
  /** A picture that is no single tile, from the anchor and before rotation. */
  readonly quads?: readonly Quad[];
  readonly text?: ObjectText;
  /** In 3D, its part of the zone's model. */
  readonly node?: ModelNode;
  /** In 3D, how it is turned in the world: by itself, its parents and its zone. */
  readonly quaternion?: Quaternion;
}

export type Quaternion = [x: number, y: number, z: number, w: number];

export interface ObjectText {
  readonly text: string;
  readonly fontFamily: string;
  readonly fontSize: number;
  /** A CSS colour. */
  readonly color: string;
  readonly bold: boolean;
  readonly italic: boolean;
  readonly underline: boolean;
  readonly strikeout: boolean;
  readonly wrap: boolean;
  readonly align: 'left' | 'center' | 'right' | 'justify';
  readonly verticalAlign: 'top' | 'center' | 'bottom';
}

export function triggersAmong(objects: readonly ZoneObject[]): Area[] {
  return objects.filter((object) => object.type === 'ZoneTrigger').map(areaOf);
}
