// A repertoire on the board. The address holds the side and the line, so Back steps back.

import { ArrowLeft, Dumbbell, Plus, Trash2 } from 'lucide-preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { lineFromQuery } from '../analysis/link';
import { encodeBytes } from '../api/bytes';
import type { Colour, GameView, Line, Move, RepertoirePlace } from '../api/messages';
import { report } from '../app/announce';
import { chooseFiles } from '../app/files';
import { host, useAnswer, useLatestAnswer } from '../app/host';
import { openingLabel, openingOptions } from '../app/openings';
import { type Address, href, navigate } from '../app/router';
import { BoardLayout, colourOptions, formatScore, GameBoard, Waiting } from '../board';
import { today } from '../school/days';
import { changeSettings, settings } from '../settings/store';
import { Button, Choice, Select, Switch, TextField } from '../ui';
import { words } from '../words';
import { RepertoireDrill } from './repertoire-drill';
import {
  addToRepertoire,
  exportRepertoire,
  removeLine,
  repertoireRevision,
  saveNote,
} from './repertoire-store';

const text = words.repertoire;
const engineDepth = 12;
const pauseInTyping = 700;

const squaresOf = (moves: readonly Move[]) => moves.filter((move) => move !== 'pass');
const queryFor = (colour: Colour, moves: readonly Move[]) => ({
  as: colour,
  moves: squaresOf(moves).join(''),
});

function Moves({
  colour,
  view,
  place,
}: {
  colour: Colour;
  view: GameView;
  place: RepertoirePlace;
}) {
  const { position, outcome } = view.here;
  const scores = useAnswer(
    'analysis.run',
    outcome ? null : { position, depth: engineDepth },
  )?.moves;
  const [best] = scores ?? [];
  const rows = [...place.moves];
  const isAsGood = ({ move }: { move: Move }) =>
    scores?.find((scored) => scored.move === move)?.score === best?.score;
  if (best && best.move !== 'pass' && !rows.some(isAsGood))
    rows.push({ move: best.move, prepared: false, games: 0 });
  return (
    <table class="table">
      <thead>
        <tr>
          <th>{text.columns.move}</th>
          <th class="number">{text.columns.engine}</th>
          <th class="number">{text.columns.games}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ move, prepared, games }) => {
          const scored = scores?.find((each) => each.move === move);
          return (
            <tr key={move}>
              <td>
                <a href={href('repertoire', queryFor(colour, [...view.line.moves, move]))}>
                  {move}
                </a>{' '}
                {prepared && <span class="badge good">{text.yours}</span>}
              </td>
              <td class="number">{scored && formatScore(scored.score, scored.basis)}</td>
              <td class="number">{games}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

/** It is saved at a pause in the typing, and when it goes out of sight. */
function Note({ colour, line, note }: { colour: Colour; line: Line; note: string }) {
  const [typed, setTyped] = useState<string>();
  const unsaved = useRef<string>(null);
  const seen = useRef(note);
  if (typed === undefined) seen.current = note;
  const save = () => {
    const written = unsaved.current;
    unsaved.current = null;
    if (written === null) return;
    const before = seen.current;
    seen.current = written;
    saveNote({ colour, line, note: written, seen: before }).catch((error) => {
      seen.current = before;
      report(error);
    });
  };
  useEffect(() => {
    const timer = setTimeout(save, pauseInTyping);
    return () => clearTimeout(timer);
  }, [typed]);
  useLayoutEffect(() => save, []);
  const type = (value: string) => {
    unsaved.current = value;
    setTyped(value);
  };
  return (
    <div class="stack" onFocusOut={save}>
      <TextField label={text.note} rows={2} value={typed ?? note} onChange={type} />
    </div>
  );
}

/** Never that of another line, but it stays in sight while a change is being fetched. */
function usePlace(colour: Colour, line: Line | undefined): RepertoirePlace | undefined {
  const asked = line ? { colour, line } : null;
  const { answer, isCurrent } = useLatestAnswer('repertoire.at', asked, repertoireRevision.value);
  const answered = useRef('');
  if (isCurrent) answered.current = JSON.stringify(asked);
  return answered.current === JSON.stringify(asked) ? answer : undefined;
}

function Sources({ colour }: { colour: Colour }) {
  const addFiles = async () => {
    for (const file of await chooseFiles({ multiple: true }))
      await addToRepertoire({ colour, bytes: await encodeBytes(file) });
  };
  return (
    <details>
      <summary>{text.more}</summary>
      <div class="stack">
        <Select
          label={text.fromOpening}
          value=""
          options={[{ value: '', label: text.choose }, ...openingOptions()]}
          onChange={(opening) => opening && addToRepertoire({ colour, opening })}
        />
        <div class="share-buttons">
          <Button label={text.fromFile} onClick={() => addFiles().catch(report)} />
          <Button
            label={text.fromGames}
            onClick={() => addToRepertoire({ colour, own_games: true })}
          />
          {(['pgn', 'sgf'] as const).map((format) => (
            <Button
              key={format}
              label={text.exportAs(format)}
              onClick={() => exportRepertoire(colour, format).catch(report)}
            />
          ))}
        </div>
        <Switch
          label={text.computerOpens}
          note={text.computerOpensNote}
          value={settings.value.opensFromRepertoire}
          onChange={(opensFromRepertoire) => changeSettings({ opensFromRepertoire })}
        />
      </div>
    </details>
  );
}

function RepertoireBoard({ colour, moves }: { colour: Colour; moves: Move[] }) {
  const revision = repertoireRevision.value;
  const view = useLatestAnswer('game.new', { moves }).answer;
  const place = usePlace(colour, view?.line);
  // It takes the library longest, so it waits until the first moves are on show.
  const hasPlace = useRef(false);
  hasPlace.current ||= place !== undefined;
  const summary = useLatestAnswer(
    'repertoire.summary',
    hasPlace.current ? { colour, today: today() } : null,
    revision,
  ).answer;
  if (!view) return <Waiting title={text.title} />;
  const { line } = view;
  const played = squaresOf(line.moves);
  const goTo = (next: readonly Move[]) => navigate('repertoire', queryFor(colour, next));
  const tryMove = (move: Move) =>
    host
      .request('game.new', { moves: [...played, move] })
      .then(() => goTo([...played, move]), report);
  const prepared = place?.moves.filter((each) => each.prepared) ?? [];
  return (
    <BoardLayout
      title={text.title}
      above={
        <div class="exercise-heading">
          <strong aria-hidden="true">{text.title}</strong>
          <span class="soft small">{openingLabel(place?.opening)}</span>
        </div>
      }
      board={
        <GameBoard
          view={view}
          marks={[{ kind: 'ring', squares: prepared.map(({ move }) => move), tone: 'good' }]}
          onSquare={tryMove}
        />
      }
      message={
        <p class="figures">
          {played.join(' ') ||
            (summary?.positions ? text.size(summary.positions, summary.lines) : text.empty)}
        </p>
      }
      tools={
        <>
          <Button
            kind="tool"
            icon={ArrowLeft}
            repeats
            label={text.back}
            disabled={played.length === 0}
            onClick={() => goTo(played.slice(0, -1))}
          />
          <Button
            kind="tool"
            icon={Plus}
            label={text.add}
            disabled={place?.prepared ?? true}
            onClick={() => addToRepertoire({ colour, line })}
          />
          <Button
            kind="tool"
            icon={Trash2}
            label={text.remove}
            disabled={!place?.prepared || played.length === 0}
            onClick={() => removeLine(colour, line).catch(report)}
          />
          <Button
            kind="tool"
            icon={Dumbbell}
            label={text.drill}
            disabled={!summary?.lines}
            href={href('repertoire/drill', { as: colour })}
          />
        </>
      }
    >
      <div class="padded stack">
        <Choice
          label={text.side}
          note={summary?.due ? text.due(summary.due) : undefined}
          value={colour}
          options={colourOptions}
          onChange={(side) => navigate('repertoire', queryFor(side, played))}
        />
        {summary && summary.damaged > 0 && (
          <p class="small" role="alert">
            {text.damaged(summary.damaged)}
          </p>
        )}
        {place && <Moves {...{ colour, view, place }} />}
        {place && <Note key={colour + view.transcript} {...{ colour, line }} note={place.note} />}
        {summary && summary.uncovered.length > 0 && (
          <details>
            <summary>{text.uncovered}</summary>
            <ul class="trainer-list small">
              {summary.uncovered.map(({ line: reply, games }) => (
                <li key={reply.join('')} class="row spread">
                  <a href={href('repertoire', queryFor(colour, reply))}>
                    {squaresOf(reply).join(' ')}
                  </a>
                  <span class="soft figures">{text.games(games)}</span>
                </li>
              ))}
            </ul>
          </details>
        )}
        <Sources colour={colour} />
      </div>
    </BoardLayout>
  );
}

export function RepertoireScreen({ address: { parameter, query } }: { address: Address }) {
  const colour = query.get('as') === 'white' ? 'white' : 'black';
  if (parameter === 'drill')
    return <RepertoireDrill key={colour} colour={colour} any={query.has('any')} />;
  return <RepertoireBoard colour={colour} moves={lineFromQuery(query).moves} />;
}
