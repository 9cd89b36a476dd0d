// "Play a friend": what is possible where the page is served, and the games under way.
import { useState } from 'preact/hooks';
import type { Colour, Rules } from '../api/messages';
import { href, navigate } from '../app/router';
import { colourOptions } from '../board';
import { Button, Card, Caution, Choice, optionsOf, Page, Select, TextField } from '../ui';
import { words } from '../words';
import { isLoopback } from './invitation';
import { friendGames, friendName, isUnderWay, remember } from './kept';
import { newKey } from './keys';
import { longestName, nameAt, usualName } from './names';
import { useWays } from './ways';

const text = words.friend;

const clocks = [
  { minutes: 0, increment: 0 },
  { minutes: 1, increment: 0 },
  { minutes: 3, increment: 2 },
  { minutes: 5, increment: 0 },
  { minutes: 10, increment: 5 },
  { minutes: 20, increment: 0 },
  { minutes: 30, increment: 0 },
] as const;

function NameField(props: { label: string; value: string; onChange(name: string): void }) {
  return <TextField {...props} maxLength={longestName} />;
}

function StartForm({ canBeLive }: { canBeLive: boolean }) {
  // One for the form, so that a double click starts one game.
  const [key] = useState(newKey);
  const [way, setWay] = useState<'live' | 'links'>(canBeLive ? 'live' : 'links');
  const [name, setName] = useState(usualName);
  const [friend, setFriend] = useState('');
  const [wish, setWish] = useState<Colour | 'random'>('black');
  const [clock, setClock] = useState<(typeof clocks)[number]>(clocks[0]);
  const [rules, setRules] = useState<Rules>('othello');

  const onSubmit = (event: Event) => {
    event.preventDefault();
    if (friendGames.peek()[key]) return;
    friendName.value = name.trim();
    const colour = wish !== 'random' ? wish : Math.random() < 0.5 ? 'black' : 'white';
    if (way === 'live') {
      const terms = { colour, rules, seconds: 60 * clock.minutes, increment: clock.increment };
      remember(key, { way: 'room', token: newKey(), terms });
      return navigate(`room/${key}`);
    }
    const [black, white] = colour === 'black' ? [name, friend] : [friend, name];
    const sheet = { started: Math.floor(Date.now() / 1000), rules, black, white, moves: '' };
    remember(key, { way: 'letter', you: colour, sheet });
    navigate(`letter/${key}`);
  };

  const clockOptions = clocks.map((value) => ({
    value,
    label: value.minutes ? text.timeControl(value.minutes, value.increment) : text.noClock,
  }));
  return (
    <form class="card stack" onSubmit={onSubmit}>
      {canBeLive && (
        <Choice label={text.way} options={optionsOf(text.ways)} value={way} onChange={setWay} />
      )}
      <div class="field-pair">
        <NameField label={text.yourName} value={name} onChange={setName} />
        {way === 'links' ? (
          <NameField label={text.friendsName} value={friend} onChange={setFriend} />
        ) : (
          <Select
            label={words.newGame.clock}
            options={clockOptions}
            value={clock}
            onChange={setClock}
          />
        )}
      </div>
      <Choice<typeof wish>
        label={words.newGame.colour}
        options={[...colourOptions, { value: 'random', label: text.eitherColour }]}
        value={wish}
        onChange={setWish}
      />
      <Choice
        label={words.newGame.rules}
        note={rules === 'othello' ? undefined : words.newGame.ruleNotes[rules]}
        options={optionsOf(words.newGame.ruleNames)}
        value={rules}
        onChange={setRules}
      />
      <div class="friend-start">
        <Button submit kind="primary" label={words.newGame.begin} />
      </div>
    </form>
  );
}

function GamesUnderWay() {
  const games = Object.entries(friendGames.value).flatMap(([key, game]) =>
    game.sheet && isUnderWay(game)
      ? [{ path: `${game.way}/${key}`, ...game, sheet: game.sheet }]
      : [],
  );
  if (games.length === 0) return null;
  return (
    <Card title={text.yourGames}>
      <ul class="friend-games stack">
        {games.reverse().map(({ path, way, sheet }) => (
          <li key={path} class="row spread">
            <a href={href(path)}>{text.pairing(nameAt(sheet, 'black'), nameAt(sheet, 'white'))}</a>
            <span class="small soft">{text.soFar[way](sheet.moves.length / 2)}</span>
          </li>
        ))}
      </ul>
    </Card>
  );
}

export function FriendScreen() {
  const ways = useWays();
  return (
    <div class="friend-column">
      <Page title={text.title} intro={ways ? text.possible[ways] : words.app.loading}>
        {ways === 'none' && (
          <p>
            <Button kind="primary" label={text.backToBoard} href={href('play')} />
          </p>
        )}
        {ways && ways !== 'none' && (
          <>
            <GamesUnderWay />
            <StartForm canBeLive={ways === 'live'} />
            {isLoopback && <Caution text={text.thisComputerOnly} />}
          </>
        )}
      </Page>
    </div>
  );
}
