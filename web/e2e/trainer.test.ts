// The whole way: a dozen games under one name, their weaknesses, Practice, and a repertoire.
import { expect } from 'vitest';
import { middleGame } from './support/games';
import { onEachHost } from './support/harness';
import { importText } from './support/library';
import { askForAnswer, inPhase } from './support/school';

// Random moves, so that there are mistakes of many kinds.
const dozen = [
  'd3e3f2c4b3g1f4g5g4c5e2b4g6a2g2f3f5h5a4h1g3d1h2c3e6a5c2a3b2b1h4h6a1f6g7d7d2c1h7f1e7f7e1g8c8c7b7f8b6a7d6h8e8c6a8d8a6h3b8b5',
  'd3c5d6e7f5g5f6c2f4f3h6g6e3h4c7d7f2g1b5g4h5h7c3g3d8c6f8b8f7g2b1d2b6b2h2h3f1g7b7a8d1a7a2b4a6e6h8e1c4c8c1e8e2g8a3b3h1a1a4a5',
  'c4c5d6c7e6f4d7e3e2f2b4e1g1g3h2e7f8g4b7b6h4b8f5d3f1a4f3f7a3b5a6a2g7a5c8d2c2b3d1g5a8g2f6b1a7d8c3e8h5g6g8h7h3h1c6b2a1h6h8c1',
  'f5d6c5b4c4g5b6e3f4a7d2b3e6d7a4c1e2f2e7f6d3c6h5f8d8g4a2e8g6h6g3g2b7c3c2b2h7a3c8a5h4a1d1c7b1f3f1e1a6g1h3a8h2b8b5f7g7h1g8h8',
  'c4c3f5f6d3g5b2e3f4f3g7b3f2g6g4f1a2c6d6f7g2c5d2h5b7e7h6c2d7h4e2h3h1h8c1a3h2a1a4b1d1b4g3b6e6e1g8h7a7c8d8e8f8a8b5g1b8c7a5a6',
  'c4c5b6d3c6f5e2b5a6c3b3f1e6d7e3a5e8b7f7c8a7b4c7a8a3d2a4a2b8f2b2g8c2b1e1d8f6d1d6g6f3f4g1g3e7h1h3h4h6g5g7g2h5g4c1a1h7h8f8h2',
  'c4c5f6d3c6d6c7f3c3b3c2f5a3b5d2f7g7h7f4g4e6b7a7d1b6b2c1a8e2a2h5b8a4g2a5f1d7e7e3a1f2b4g8g5g6d8e1b1h1h8h6h4g3a6c8f8e8g1h3h2',
  'e6f6c4c3c2e7d3c5d6c6f7g7b7b2f5b4f8c7a3g6b3b1f4b5a2g8d2a8b6a6a7g4g5f3h7e8d7b8c8h5h6d8a1h8h4g3a5d1h3a4g2g1h1h2f1e3f2e2c1e1',
  'e6d6c5f6c4e3f7b4b3c6b6f8b5a4f2b7c7e2c3b8a6b2d8a5a7e7f3g4g8g2g1d7e1f1h5g7f4g3h1h4g6h8c2d2a1a8g5f5c1h7h6h3a3d1e8c8h2a2b1d3',
  'c4e3f6e6f2c3d6e7d3g6b2e2f8g2f7c6g5b4f3a1f1d2h5g3f4e1b7b6b3h6g7g8a6d8h8b5h2h7d1c5a5b8d7c7h1g4a3a4f5g1h3a2c8c2a8h4a7c1e8b1',
  'c4e3f6c5f4f5d6d3d2c3b5e1d1g4f1g7g6h6c2e2g5h5f7f2f3g3h2e8h4b4f8g8a3g2b3a5a6e6h1g1h8h3b6a4e7d8d7c6c8c1b1a2c7b8b2b7h7a7a8a1',
  'f5f4d3f6g3c5g6g5e6g7h7f3f7e7c4g4h3h4g2d7d6g1b4f8h1h2h5d2f1h8c3h6g8a5e8f2c6d8a3b6b5e3b7a6b2c8e2a1c2b3c7e1d1c1a4b1a8a7a2b8',
].map((moves, index) => `Ann,Rival ${index},2031-02-${10 + index},${moves}`);

onEachHost(
  'from imported games to a review that says where one left the repertoire',
  {},
  async (app) => {
    await app.page.clock.setFixedTime('2031-03-09T12:00');
    await importText(app, ['black,white,date,moves', ...dozen].join('\n'), 'Added 12 games.');
    await app.press('Yes, that is me');
    await app.open('progress');
    await app.page.getByText('What costs you most').waitFor({ timeout: 200_000 });
    await app.page.locator('progress').waitFor({ state: 'detached', timeout: 200_000 });
    await app.expectAccessible();

    await app.page.clock.setFixedTime('2031-03-10T12:00');
    await app.open('today');
    await app.page.getByRole('link', { name: /^Put \d mistakes? right/ }).click();
    await inPhase(app, 'trying');
    await app.play(await askForAnswer(app));
    await inPhase(app, 'solved');

    await app.open('repertoire?as=black&moves=f5d6c5');
    await app.press('Add this line');
    await app.sees('Added 3 moves.');
    await app.open('repertoire/drill?as=black');
    await inPhase(app, 'trying');
    await app.square('f5').click();
    await expect.poll(() => app.count()).toEqual({ black: 3, white: 3 });
    await inPhase(app, 'trying');
    await app.square('c5').click();
    await app.sees('This line comes back tomorrow.');

    await app.open(`review?moves=${middleGame.slice(0, 12)}`);
    await app.sees('Black left your repertoire for Black at move 3, with c3 in place of c5.');
  },
);
