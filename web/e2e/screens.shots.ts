// Pictures of Play, Analysis and Settings, for a person to look at: `npm run screenshots`.
import {
  blackMustPass,
  levelEightGame,
  middleGame,
  newGame,
  shortestGame,
  twoPlayers,
} from './support/games';
import { desktop, onEachHost, phone } from './support/harness';
import { commentField } from './support/notes';

const devices = { desktop, phone: { ...phone, deviceScaleFactor: 2 } };

for (const [size, device] of Object.entries(devices)) {
  onEachHost(`Play on a ${size}`, { device, hosts: ['server'] }, async (app) => {
    await app.open();
    await app.sees('Your move.');
    await app.screenshot('play-start');
    await app.square('c5').click();
    await app.sees('flips nothing');
    await app.screenshot('play-refused');
    await app.press('New game');
    await app.sees('Suggested');
    await app.screenshot('play-new-game');
    await newGame(app, twoPlayers, () =>
      app.page.getByLabel('Clock').selectOption('5 minutes each'),
    );
    await app.play(blackMustPass);
    await app.screenshot('play-pass');
    await app.press('Continue');
    await app.square('c5').hover();
    await app.wearTheme('dark');
    await app.screenshot('play-dark');
    await app.wearTheme('light');
    await newGame(app, {}, () => app.page.getByLabel('Clock').selectOption('No clock'));
    await app.play(shortestGame);
    await app.sees('Black wins.');
    await app.screenshot('play-over');
  });

  onEachHost(`Analysis on a ${size}`, { device, hosts: ['server'] }, async (app) => {
    await app.open('analysis');
    await app.sees('Best:');
    await app.screenshot('analysis-start');
    await app.paste(middleGame);
    await app.sees('Scorpion');
    for (let back = 0; back < 3; back++) await app.page.keyboard.press('ArrowLeft');
    await app.page.locator('[aria-current=true]', { hasText: 'h5' }).waitFor();
    await app.play('e3');
    await app.press('Comment');
    await commentField(app).fill('Keeps h7 for later.');
    await app.screenshot('analysis-comment');
    await app.press('Done');
    await app.sees(/Depth [12]\d|Solving/);
    await app.page.evaluate(() => scrollTo(0, 0));
    await app.screenshot('analysis');
    await app.press('Stop');
    await app.wearTheme('dark');
    await app.chooseTab('Scores');
    await app.page.locator('.candidates button').first().hover();
    await app.screenshot('analysis-dark');
    await app.wearTheme('contrast');
    await app.chooseTab('Share');
    await app.screenshot('analysis-contrast');
    await app.wearTheme('light');
    await app.press('Edit');
    await app.screenshot('analysis-editor');
  });

  onEachHost(`Settings on a ${size}`, { device, hosts: ['server'] }, async (app) => {
    await app.open('settings');
    await app.sees(/Outflank \d/);
    await app.screenshot('settings');
    await app.page.keyboard.press('?');
    await app.sees('This list');
    await app.screenshot('keys');
  });
}

onEachHost('other shapes of window', { hosts: ['server'] }, async (app) => {
  await app.open();
  await newGame(app, twoPlayers, () => app.page.getByLabel('Clock').selectOption('5 minutes each'));
  await app.play('f5d6c3d3c4');
  for (const screen of ['play', 'analysis?moves=f5d6c3d3c4']) {
    await app.open(screen);
    for (const [width, height] of [
      [667, 375],
      [768, 1024],
      [1280, 640],
    ] as const) {
      await app.page.setViewportSize({ width, height });
      await app.screenshot(`shape-${screen.slice(0, 4)}`);
    }
  }
});

onEachHost('the picture for the docs', { hosts: ['server'] }, async (app) => {
  await app.open(`analysis?moves=${levelEightGame}`);
  await app.button(/^18 White/).click();
  await app.sees(/^18\. White/);
  await app.sees(/Depth 1\d/);
  await app.page.getByText('As a table').click();
  await app.page.getByRole('cell', { name: 'Start' }).waitFor();
  await app.page.getByText('As a table').click();
  await app.page.mouse.move(0, 0);
  await app.screenshot('docs');
});
