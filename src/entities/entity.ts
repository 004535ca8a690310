import { type Box, type Point, translate } from '../base/geometry.ts';
import { boundsOf } from '../content/outline.ts';
import type { Props } from '../content/props.ts';
import type { ZoneContent } from '../content/zone-content.ts';
import type { ZoneObject } from '../content/zone-object.ts';

/** An object of the editor's, in the running world. */
export class Entity {
  readonly id: string;
  readonly props: Props;
  /** What the author drew, and the content whose layers and tilesets that refers to. */
  readonly object: ZoneObject;
  readonly content: ZoneContent;
  /** The editor's own anchor point, in world coordinates. */
  readonly x: number;
  readonly y: number;
  readonly z = 0;

  constructor(id: string, props: Props, object: ZoneObject, content: ZoneContent, origin: Point) {
    this.id = id;
    this.props = props;
    this.object = object;
    this.content = content;
    this.x = origin.x + object.x;
    this.y = origin.y + object.y;
  }

  get name(): string {
    return this.object.name;
  }

  get type(): string {
    return this.object.type;
  }

  get bounds(): Box {
    return translate(boundsOf({ ...this.object, x: 0, y: 0 }), this);
  }
}
