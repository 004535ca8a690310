export const SOUND_EXTENSIONS = ['wav', 'ogg', 'opus', 'mp3', 'm4a', 'flac'];
export const FONT_EXTENSIONS = ['woff2', 'woff', 'ttf', 'otf'];
