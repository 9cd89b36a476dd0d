// Pictures of the trainer, for a person to look at.
import { middleGame } from './support/games';
import { desktop, onEachHost, phone } from './support/harness';
import { importText } from './support/library';
import { inPhase } from './support/school';

const games = [
  'f5d6c3d3c4f4f6b5b4g5g6e7e3f3g3c2g4h5f7d2a6f2f1b3e2h2e1c5h3h4b1e6a3g2h6d1h1c1g1a5c6c7a4a1c8b6e8d7b7b8a8a7b2g8d8a2f8h7g7h8',
  'd3e3f3e2f5c4f2e6d6d7d2c1e7f4c5f7b4g3d8c7c2a4e8d1b7b5a5f1c3a7g2b3g4h1a3g5h4h3f6a2a1b6c8g1b8h6g7h8b2h5h2e1g6f8h7a8c6a6g8b1',
].map((moves, index) => `Ann,Rival ${index},2024-02-1${index},${moves}`);

for (const [size, device] of Object.entries({ desktop, phone })) {
  onEachHost(`The trainer on a ${size}`, { device, hosts: ['server'] }, async (app) => {
    await importText(app, ['black,white,date,moves', ...games].join('\n'), 'Added 2 games.');
    await app.press('Yes, that is me');
    await app.open('progress');
    await app.sees('What costs you most');
    await app.page.locator('progress').waitFor({ state: 'detached' });
    await app.screenshot('trainer-progress');
    await app.open('today');
    await app.sees('puzzle of the day');
    await app.screenshot('trainer-today');
    await app.open('practice/count');
    await inPhase(app, 'trying');
    await app.screenshot('trainer-count');
    await app.open(`analysis?moves=${middleGame.slice(0, 2)}`);
    await app.chooseTab('Games');
    await app.page.getByLabel('Player').fill('Ann');
    await app.sees('Prepare against');
    await app.screenshot('trainer-explorer');
  });
}
