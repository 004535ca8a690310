import { childNamed, childrenNamed, type XmlElement } from './xml-tree.ts';

type Fields = Record<string, unknown>;

/** Gives a TMX, TSX or TX file the shape of its JSON twin. The schema checks it afterwards. */
export function xmlToJson(root: XmlElement): Fields {
  switch (root.name) {
    case 'map':
      return {
        ...fieldsOf(root),
        tilesets: childrenNamed(root, 'tileset').map(tilesetOf),
        layers: root.children.flatMap(layersOf),
      };
    case 'tileset':
      return tilesetOf(root);
    case 'template':
      return {
        tileset: childrenNamed(root, 'tileset').map(tilesetOf)[0],
        object: childrenNamed(root, 'object').map(objectOf)[0],
      };
    default:
      return {};
  }
}

function fieldsOf(element: XmlElement): Fields {
  return { ...element.attributes, properties: propertiesOf(element) };
}

function propertiesOf(owner: XmlElement): Fields[] {
  return childrenNamed(owner, 'properties')
    .flatMap((list) => childrenNamed(list, 'property'))
    .map(propertyOf);
}

/** Unlike in JSON, the members of a class state their types, so they stay a list of properties. */
function propertyOf(element: XmlElement): Fields {
  const { name, type = 'string', propertytype, value = element.text } = element.attributes;
  if (type === 'class') return { name, type, propertytype, value: propertiesOf(element) };
  if (type === 'list') return { name, type, value: childrenNamed(element, 'item').map(propertyOf) };
  return { name, type, value };
}

function tilesetOf(element: XmlElement): Fields {
  return {
    ...fieldsOf(element),
    ...imageOf(element),
    tileoffset: childNamed(element, 'tileoffset')?.attributes,
    grid: childNamed(element, 'grid')?.attributes,
    tiles: childrenNamed(element, 'tile').map(tileOf),
  };
}

function tileOf(element: XmlElement): Fields {
  const frames = childrenNamed(childNamed(element, 'animation'), 'frame');
  return {
    ...fieldsOf(element),
    ...imageOf(element),
    animation: frames.length > 0 ? frames.map((frame) => frame.attributes) : oldFramesOf(element),
    objectgroup: childrenNamed(element, 'objectgroup').flatMap(layersOf)[0],
  };
}

/** Before it had animations, games kept them in properties. Tiled still plays those, in XML only. */
function oldFramesOf(tile: XmlElement): Fields[] {
  const values = new Map(propertiesOf(tile).map(({ name, value }) => [name, value]));
  const frames: Fields[] = [];
  while (true) {
    const tileid = Number(values.get(`animation-frame${frames.length}`));
    const hundredths = Number(values.get(`animation-delay${frames.length}`));
    if (![tileid, hundredths].every((value) => Number.isInteger(value) && value >= 0))
      return frames;
    frames.push({ tileid, duration: 10 * hundredths });
  }
}

function imageOf(owner: XmlElement): Fields {
  const element = childNamed(owner, 'image');
  if (!element) return {};
  const { source, format = 'png', width, height, trans } = element.attributes;
  const base64 = childNamed(element, 'data')?.text.replace(/\s/g, '');
  const embedded = base64 && `data:image/${encodeURIComponent(format)};base64,${base64}`;
  return {
    image: source || embedded,
    imagewidth: width,
    imageheight: height,
    transparentcolor: trans,
  };
}

/** One layer, or none for an element that is something else. */
function layersOf(element: XmlElement): Fields[] {
  const layer = (type: string, more: Fields) => [{ ...fieldsOf(element), ...more, type }];
  switch (element.name) {
    case 'layer':
      return layer('tilelayer', tileDataOf(childNamed(element, 'data')));
    case 'objectgroup':
      return layer('objectgroup', { objects: childrenNamed(element, 'object').map(objectOf) });
    case 'imagelayer':
      return layer('imagelayer', imageOf(element));
    case 'group':
      return layer('group', { layers: element.children.flatMap(layersOf) });
    default:
      return [];
  }
}

function tileDataOf(element: XmlElement | undefined): Fields {
  if (!element) return {};
  const { encoding, compression } = element.attributes;
  const chunks = childrenNamed(element, 'chunk').map((chunk) => ({
    ...chunk.attributes,
    data: chunk.gids ?? chunk.text,
  }));
  if (chunks.length > 0) return { encoding, compression, chunks };
  return { encoding, compression, data: element.gids ?? (element.text.trim() || undefined) };
}

function objectOf(element: XmlElement): Fields {
  const text = childNamed(element, 'text');
  return {
    ...fieldsOf(element),
    ellipse: childNamed(element, 'ellipse') && true,
    capsule: childNamed(element, 'capsule') && true,
    point: childNamed(element, 'point') && true,
    polygon: pointsOf(childNamed(element, 'polygon')),
    polyline: pointsOf(childNamed(element, 'polyline')),
    text: text && { ...text.attributes, text: text.text },
  };
}

function pointsOf(element: XmlElement | undefined): Fields[] | undefined {
  if (!element) return undefined;
  const pairs = element.attributes.points?.match(/\S+/g) ?? [];
  return pairs.map((pair) => {
    const [x, y = ''] = pair.split(',');
    return { x, y };
  });
}
