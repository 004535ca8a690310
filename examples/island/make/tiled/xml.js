/** An element, as lines. Nothing is escaped, since every value is one of this script's own. */
export function element(name, attributes, children = []) {
  const pairs = Object.entries(attributes).map(([key, value]) => ` ${key}="${value}"`);
  const opening = `<${name}${pairs.join('')}`;
  if (children.length === 0) return [`${opening}/>`];
  return [`${opening}>`, ...children.flat().map((line) => ` ${line}`), `</${name}>`];
}

export function xmlFile(root) {
  return ['<?xml version="1.0" encoding="UTF-8"?>', ...root, ''].join('\n');
}

const PROPERTY_TYPES = { number: 'int', boolean: 'bool', string: 'string' };

/** The children that give an element these custom properties. */
export function properties(props = {}) {
  const children = Object.entries(props).map(([name, value]) =>
    element('property', { name, type: PROPERTY_TYPES[typeof value], value }),
  );
  return children.length > 0 ? [element('properties', {}, children)] : [];
}
