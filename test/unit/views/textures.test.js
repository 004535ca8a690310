import { expect, test } from 'vitest';
import { Scope } from '../../../src/base/scope.ts';
import { Textures } from '../../../src/views/shared/textures.ts';

test('an image that is held from before a refresh keeps its texture, and outlasts the newer one', () => {
  const destroyed = [];
  const textures = new Textures({
    create: (image) => `texture of ${image}`,
    destroy: (texture) => destroyed.push(texture),
  });
  const [before, after] = [new Scope('before'), new Scope('after')];
  textures.add('land.png', 'old', before);
  textures.add('land.png', 'new', after);
  expect(textures.whole('land.png')).toBe('texture of new');
  expect(textures.of('old')).toBe('texture of old');
  after.dispose();
  expect(textures.whole('land.png')).toBe('texture of old');
  before.dispose();
  expect(textures.whole('land.png')).toBeUndefined();
  expect(destroyed).toEqual(['texture of new', 'texture of old']);
});
