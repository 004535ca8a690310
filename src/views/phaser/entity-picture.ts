import { GameObjects, type Scene, type Textures } from 'phaser';
import type { Box, Matrix, Point } from '../../base/geometry.ts';
import { sameData } from '../../base/plain-data.ts';
import type { ObjectText } from '../../content/zone-object.ts';
import type { Entity } from '../../core.ts';
import { Pose } from '../shared/entity-picture.ts';
import { fitOf } from '../shared/fit.ts';
import { placeText } from '../shared/text-placement.ts';
import type { ViewContext } from './view-context.ts';

interface Settings {
  readonly angle: number;
  readonly flipX: boolean;
  readonly flipY: boolean;
  readonly scale: Point;
  readonly origin: Point;
}

/** CSS takes these only without quotes, and a name such as Press Start 2P only with them. */
const GENERIC_FONTS = ['serif', 'sans-serif', 'monospace', 'cursive', 'fantasy', 'system-ui'];

/** An entity as its editor draws it: an Image, or a Container where it takes several, or text. */
export class EntityPicture {
  readonly object: GameObjects.Image | GameObjects.Container;
  readonly #entity: Entity;
  readonly #view: ViewContext;
  readonly #images: GameObjects.Image[];
  /** What each image was last set to. While a setting holds, the game's own value for it stays. */
  readonly #settings: Settings[] = [];
  /** The frame that each was last given. While that holds, a texture of the game's stays. */
  readonly #frames: Textures.Frame[] = [];
  readonly #pose: Pose;

  constructor(entity: Entity, view: ViewContext, drawsText: boolean) {
    const { scene, blender } = view;
    const { object, layer } = entity.look;
    const { quads = [], box, rotation } = object;
    const newImage = () => new GameObjects.Image(scene, 0, 0, '__DEFAULT').setTint(layer?.tint);
    const first = newImage();
    this.#entity = entity;
    this.#view = view;
    this.#pose = new Pose(entity, view.textures);
    this.#images = [first, ...quads.slice(1).map(newImage)];
    const text = drawsText && object.text ? [textObject(scene, object.text, box)] : [];
    const children = [...this.#images, ...text.map((label) => label.setTint(layer?.tint))];
    this.object = children.length > 1 ? new GameObjects.Container(scene, 0, 0, children) : first;
    this.object.setName(entity.id).setAngle(rotation);
    this.object.setAlpha(object.opacity * (layer?.opacity ?? 1));
    if (layer) blender.apply(this.object, layer.blend);
    this.strikePose(entity.world.timeMs);
  }

  /** Makes the images match the entity's picture, if that or the textures have changed. */
  strikePose(timeMs: number): void {
    const quads = this.#pose.change(timeMs);
    if (!quads) return;
    const { textures, scene } = this.#view;
    const { box, rotation } = this.#entity.look.object;
    for (const [index, image] of this.#images.entries()) {
      const quad = quads[index];
      const frame = (quad && textures.crop(quad)) ?? scene.sys.textures.getFrame('__DEFAULT');
      const matrix = quad?.matrix ?? matrixOver(box);
      if (frame !== this.#frames[index]) image.setFrame(frame);
      this.#frames[index] = frame;
      const settings = settingsFor(frame, matrix, image === this.object ? rotation : 0);
      applyChanged(image, settings, this.#settings[index]);
      this.#settings[index] = settings;
    }
  }
}

/** With no picture, a clear image still gives a body or a hit area the entity's size. */
function matrixOver({ x, y, width, height }: Box): Matrix {
  return { a: width || 1, b: 0, c: 0, d: height || 1, tx: x, ty: y };
}

/** By origin and flips, never a position or a negative scale, so that it suits an Arcade body. */
function settingsFor(frame: Textures.Frame, matrix: Matrix, angle: number): Settings {
  const { degrees, width, height, x, y } = fitOf(matrix);
  const left = Math.min(x, x + width);
  const top = Math.min(y, y + height);
  return {
    angle: angle + degrees,
    flipX: width < 0,
    flipY: height < 0,
    scale: { x: Math.abs(width) / frame.width, y: Math.abs(height) / frame.height },
    origin: { x: -left / Math.abs(width), y: -top / Math.abs(height) },
  };
}

/** Not in a loop, since an image whose fields are added by key is slower to draw. */
function applyChanged(image: GameObjects.Image, next: Settings, last: Settings | undefined): void {
  const { angle, flipX, flipY, scale, origin } = next;
  if (angle !== last?.angle) image.setAngle(angle);
  if (flipX !== last?.flipX) image.setFlipX(flipX);
  if (flipY !== last?.flipY) image.setFlipY(flipY);
  if (!sameData(scale, last?.scale)) image.setScale(scale.x, scale.y);
  if (!sameData(origin, last?.origin)) image.setOrigin(origin.x, origin.y);
}

function textObject(scene: Scene, text: ObjectText, box: Box): GameObjects.Text {
  const { fontFamily } = text;
  const label = new GameObjects.Text(scene, 0, 0, text.text, {
    fontFamily: GENERIC_FONTS.includes(fontFamily) ? fontFamily : JSON.stringify(fontFamily),
    fontSize: text.fontSize,
    fontStyle: `${text.italic ? 'italic' : 'normal'} ${text.bold ? 'bold' : 'normal'}`,
    color: text.color,
    align: text.align,
    wordWrap: text.wrap ? { width: box.width } : {},
  });
  const { x, y } = placeText(text, box, label);
  return label.setPosition(x, y);
}
