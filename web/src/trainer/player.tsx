// What to expect from one player, and where they do badly.

import type { PlayerLine } from '../api/messages';
import { useAnswer } from '../app/host';
import { openingLabel } from '../app/openings';
import { type Address, href } from '../app/router';
import { colours } from '../board';
import { Card, EmptyState, Page } from '../ui';
import { words } from '../words';
import { ScoreBar } from './charts';

const text = words.playerPage;
const mostNames = 8;

function LineLink({ line: { moves, opening } }: { line: PlayerLine }) {
  return (
    <>
      <a href={href('analysis', { moves: moves.join('') })}>{moves.join(' ')}</a>{' '}
      <span class="soft small">{openingLabel(opening)}</span>
    </>
  );
}

function Doubts({ choices }: { choices: PlayerLine[] }) {
  const doubts = useAnswer('trainer.doubts', choices.length > 0 ? { choices } : null)?.doubts;
  if (choices.length === 0) return null;
  return (
    <>
      <h3>{text.doubts}</h3>
      {!doubts?.length && <p class="soft small">{doubts ? text.noDoubts : text.judging}</p>}
      {doubts?.map(({ line, loss, better }) => (
        <p key={line.moves.join('')}>
          <LineLink line={line} />
          <br />
          <span class="soft small">
            {text.doubt(line.moves.at(-1) ?? '', Math.round(loss), better, line.score.games)}
          </span>
        </p>
      ))}
    </>
  );
}

function Lines({ title, lines }: { title: string; lines: PlayerLine[] }) {
  if (lines.length === 0) return null;
  return (
    <>
      <h3>{title}</h3>
      {lines.map((line) => (
        <ScoreBar key={line.moves.join('')} score={line.score}>
          <LineLink line={line} />
        </ScoreBar>
      ))}
    </>
  );
}

export function PlayerScreen({ address: { query } }: { address: Address }) {
  const name = query.get('name')?.trim();
  const page = useAnswer('library.player', name ? { name } : null);
  const names = page?.names ?? [];
  return (
    <Page title={(names.length === 1 ? names[0] : name) || text.title}>
      {(!name || (page && names.length === 0)) && <EmptyState title={text.none} />}
      {names.length > 1 && (
        <p class="row small">
          {text.several}
          {names.slice(0, mostNames).map((each) => (
            <a key={each} href={href('player', { name: each })}>
              {each}
            </a>
          ))}
        </p>
      )}
      {page && names.length > 0 && (
        <div class="trainer-grid">
          {colours.map((colour) => (
            <Card key={colour} title={words.myGames.as[colour]}>
              <ScoreBar score={page[colour].score}>
                <a href={href('library', { player: name, side: colour })}>
                  {words.repertoire.games(page[colour].score.games)}
                </a>
              </ScoreBar>
              <Lines title={text.mainLines} lines={page[colour].main_lines} />
              <Lines title={text.worstLines} lines={page[colour].worst_lines} />
              <Doubts choices={page[colour].choices} />
            </Card>
          ))}
        </div>
      )}
    </Page>
  );
}
