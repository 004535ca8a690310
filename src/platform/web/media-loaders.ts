import { badFile, messageOf } from '../../base/errors.ts';
import { extensionOf, fileNameOf } from '../../base/files.ts';
import type { Loader } from '../../base/loader.ts';
import { FONT_EXTENSIONS, SOUND_EXTENSIONS } from '../../content/media.ts';

/** Decoding needs a context, and an offline one needs no gesture from the player. */
const soundLoader: Loader<AudioBuffer> = {
  name: 'sound',
  extensions: SOUND_EXTENSIONS,
  async load({ url, read }) {
    const { buffer } = await read();
    const decoding = new OfflineAudioContext(1, 1, 48_000).decodeAudioData(buffer);
    const value = await decoding.catch(refuse(url, 'a sound'));
    return { value, bytes: value.length * value.numberOfChannels * 4 };
  },
};

/** Safari plays no blob without a type. */
const AUDIO_TYPES: Record<string, string> = {
  wav: 'audio/wav',
  ogg: 'audio/ogg',
  opus: 'audio/ogg',
  mp3: 'audio/mpeg',
  m4a: 'audio/mp4',
  flac: 'audio/flac',
};

/** Music stays compressed, is decoded as it plays, and loops. */
const musicLoader: Loader<HTMLAudioElement> = {
  name: 'music',
  // Left in the cache it would play on, over the next piece, and stop at some later eviction.
  keep: false,
  async load({ url, read, scope }) {
    const file = await read();
    const type = AUDIO_TYPES[extensionOf(url)];
    const address = URL.createObjectURL(new Blob([file], { type }));
    const value = new Audio(address);
    value.loop = true;
    scope.defer(() => {
      value.pause();
      URL.revokeObjectURL(address);
    });
    await untilRecognised(value).catch(refuse(url, 'music'));
    return { value, bytes: file.length };
  },
};

/** A browser that reads nothing before `play()`, as a phone's may, fires neither event. */
const LONGEST_CHECK_MS = 2000;

/** Rejects if the browser cannot make out the start of the music. */
function untilRecognised(music: HTMLAudioElement): Promise<unknown> {
  return new Promise((resolve, reject) => {
    music.addEventListener('loadedmetadata', resolve);
    music.addEventListener('error', () => reject(music.error?.message));
    setTimeout(resolve, LONGEST_CHECK_MS);
  });
}

/** The family is the file's name without its extension. */
const fontLoader: Loader<FontFace> = {
  name: 'font',
  extensions: FONT_EXTENSIONS,
  async load({ url, read, scope }) {
    const file = await read();
    const family = fileNameOf(url).replace(/\.[^.]*$/, '');
    const value = await new FontFace(family, file).load().catch(refuse(url, 'a font'));
    document.fonts.add(value);
    scope.defer(() => document.fonts.delete(value));
    return { value, bytes: file.length };
  },
};

function refuse(url: string, kind: string): (error: unknown) => never {
  return (error) => {
    const reason = `is cut short, or is not ${kind} that this browser reads (${messageOf(error)})`;
    throw badFile(url, reason);
  };
}

export const mediaLoaders: readonly Loader[] = [soundLoader, musicLoader, fontLoader];
