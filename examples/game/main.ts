// The title screen. The game itself is downloaded behind the loading bar.
import { openSaves } from 'zonekit/saves';
import { loadingScreen } from 'zonekit/ui';
import { element, onClick, say } from './page.ts';

const saves = await openSaves('northlight');

async function begin(isNewGame: boolean): Promise<void> {
  element('title').hidden = true;
  await loadingScreen(async () => {
    const { play } = await import('./game.ts');
    if (isNewGame) await saves.delete('auto');
    return play(saves);
  });
  element('hud').hidden = false;
  if (isNewGame)
    say('Walk with the arrow keys, or hold the pointer down. Hire a hand before you go.');
}

onClick('new-game', () => begin(true));
onClick('continue', () => begin(false));
const hasSave = (await saves.list()).length > 0;
element('continue').toggleAttribute('disabled', !hasSave);
element(hasSave ? 'continue' : 'new-game').focus();
