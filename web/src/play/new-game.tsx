import { Link } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { useBackToClose } from '../app/back';
import { openingCalled, openingOptions } from '../app/openings';
import { href } from '../app/router';
import { colourOptions } from '../board';
import { MiniBoard } from '../board/mini-board';
import { Ladder } from '../ladder/ladder';
import { Button, Choice, type Option, optionsOf, Select, Sheet, Switch, TextField } from '../ui';
import { words } from '../words';
import { allowsHandicap, allowsPreparedStart, type Origin, type Setup } from './setup';

const text = words.newGame;
const minutes = [0, 1, 3, 5, 10, 15, 20, 30];
const increments = [0, 1, 2, 3, 5, 10, 30];
const handicaps = [0, 1, 2, 3, 4];

/** With the value chosen, since a game from the terminal may have had any clock. */
const labelled = (
  values: number[],
  chosen: number,
  label: (value: number) => string,
): Option<number>[] =>
  [...new Set([...values, chosen])]
    .sort((a, b) => a - b)
    .map((value) => ({ value, label: label(value) }));

interface PartProps {
  setup: Setup;
  /** The value and the change handler for one of the setup's fields. */
  bind: <Key extends keyof Setup>(
    key: Key,
  ) => { value: Setup[Key]; onChange: (value: Setup[Key]) => void };
}

function Opponent({ bind }: PartProps) {
  return (
    <>
      <Ladder label={text.level} {...bind('level')} />
      <Choice<Setup['colour']>
        label={text.colour}
        options={[...colourOptions, { value: 'alternate', label: text.alternate }]}
        {...bind('colour')}
      />
    </>
  );
}

function Friends({ bind }: PartProps) {
  return (
    <>
      <div class="field-pair">
        <TextField label={text.nameOf('black')} maxLength={40} {...bind('blackName')} />
        <TextField label={text.nameOf('white')} maxLength={40} {...bind('whiteName')} />
      </div>
      <Switch label={text.coached} note={text.coachedNote} {...bind('coached')} />
    </>
  );
}

function Start({ setup, bind }: PartProps) {
  const opening = openingCalled(setup.opening);
  if (!allowsPreparedStart(setup)) return null;
  return (
    <>
      <Choice
        label={text.start}
        note={setup.start === 'balanced' ? text.balancedNote : undefined}
        options={optionsOf(text.starts)}
        {...bind('start')}
      />
      {setup.start === 'opening' && (
        <div class="opening-choice">
          <Select
            label={text.opening}
            note={opening?.moves.join(' ')}
            options={openingOptions()}
            {...bind('opening')}
          />
          <MiniBoard position={opening?.position} />
        </div>
      )}
    </>
  );
}

function RuleOptions({ setup, bind }: PartProps) {
  const [unusual] = useState(!allowsPreparedStart(setup));
  return (
    <details class="rule-options" open={unusual}>
      <summary class="field-label">{text.ruleOptions}</summary>
      <div class="stack">
        <Choice
          label={text.rules}
          note={text.ruleNotes[setup.rules]}
          options={optionsOf(text.ruleNames)}
          {...bind('rules')}
        />
        <Choice<Setup['first']>
          label={text.first}
          options={[{ value: 'usual', label: text.usual }, ...colourOptions]}
          {...bind('first')}
        />
        {allowsHandicap(setup) && (
          <Choice
            label={text.handicap}
            note={text.handicapNote}
            options={labelled(handicaps, setup.handicap, text.corners)}
            {...bind('handicap')}
          />
        )}
      </div>
    </details>
  );
}

interface NewGameProps {
  initial: Setup;
  origin: Origin;
  onStart: (setup: Setup) => void;
  onClose: () => void;
}

export function NewGame({ initial, origin, onStart, onClose }: NewGameProps) {
  const [setup, setSetup] = useState(initial);
  useBackToClose(onClose);
  const bind: PartProps['bind'] = (key) => ({
    value: setup[key],
    onChange: (value) => setSetup((before) => ({ ...before, [key]: value })),
  });
  const onSubmit = (event: Event) => {
    event.preventDefault();
    onStart(setup);
  };
  return (
    <Sheet title={origin ? text.fromHere : text.title} onClose={onClose}>
      <form class="new-game" onSubmit={onSubmit}>
        <Choice label={text.opponent} options={optionsOf(text.opponents)} {...bind('opponent')} />
        {setup.opponent === 'computer' ? (
          <Opponent setup={setup} bind={bind} />
        ) : (
          <Friends setup={setup} bind={bind} />
        )}
        <div class="field-pair">
          <Select
            label={text.clock}
            options={labelled(minutes, setup.minutes, text.minutes)}
            {...bind('minutes')}
          />
          {setup.minutes > 0 && (
            <Select
              label={text.increment}
              options={labelled(increments, setup.increment, text.seconds)}
              {...bind('increment')}
            />
          )}
        </div>
        {!origin && <Start setup={setup} bind={bind} />}
        {!origin && <RuleOptions setup={setup} bind={bind} />}
        <div class="sheet-foot">
          <Button submit kind="primary" label={text.begin} />
          {!origin && <Button icon={Link} label={words.friend.title} href={href('friend')} />}
        </div>
      </form>
    </Sheet>
  );
}
