// The title screen. The game itself is downloaded behind the loading bar.
import { openSaves } from 'zonekit/saves';
import { loadingScreen } from 'zonekit/ui';
import { element, onClick, say, write } from './page.ts';
import { watchScripts } from './trouble.ts';

const saves = await openSaves('northlight');

async function downloadGame() {
  const { isReady, play } = await import('./game.ts');
  await isReady;
  return play;
}

async function begin(isNewGame: boolean): Promise<void> {
  element('title').hidden = true;
  const download = watchScripts(downloadGame());
  await loadingScreen(async () => {
    const play = await download;
    if (isNewGame) await saves.delete('auto');
    return play(saves);
  });
  element('hud').hidden = false;
  if (isNewGame)
    say('Walk with the arrow keys, or hold the pointer down. Hire a hand before you go.');
}

onClick('new-game', () => begin(true));
onClick('continue', () => begin(false));
if (!saves.isDurable) write('storage', 'This browser keeps no saves here.');
// Where storage fails there may be a save, and Continue says what is wrong.
const hasSave = await saves.list().then(
  (slots) => slots.length > 0,
  () => true,
);
element('continue').toggleAttribute('disabled', !hasSave);
element(hasSave ? 'continue' : 'new-game').focus();
