// Games in a list: a table for the Library screen, and the parts that the explorer shares.

import type { ComponentChildren } from 'preact';
import type { Ending, ListedGame } from '../api/messages';
import { openingLabel } from '../app/openings';
import { href } from '../app/router';
import { colours, DiscIcon } from '../board';
import { friendPathOf } from '../friend/kept';
import { shownName } from '../ladder/names';
import { words } from '../words';

const text = words.library;

export const titleOf = ({ details }: ListedGame): string =>
  text.pairing(
    shownName(details, 'black') ?? text.unnamed,
    shownName(details, 'white') ?? text.unnamed,
  );

export const endingOf = ({ kind, loser }: Ending): string =>
  (kind === 'resigned' ? text.resigned : text.timedOut)(loser);

export function resultOf({ official, details: { ending }, result, moves }: ListedGame): string {
  if (official) return official.join('–');
  if (ending) return endingOf(ending);
  return result === 'unknown' ? text.unfinished(moves) : words.gameFilter.results[result];
}

/** The winner's name is in bold. */
export function Players({ game }: { game: ListedGame }) {
  return (
    <span class="library-players">
      {colours.map((colour) => (
        <span key={colour} class={game.result === colour ? 'library-winner' : undefined}>
          <DiscIcon colour={colour} /> <bdi>
            {shownName(game.details, colour) ?? text.unnamed}
          </bdi>{' '}
        </span>
      ))}
    </span>
  );
}

/** A game with a friend opens without an engine for as long as it lasts. */
function addressOf({ id, resumable }: ListedGame): string {
  const path = resumable && friendPathOf(id);
  return path ? href(path) : href('analysis', { game: id });
}

interface TableProps {
  games: ListedGame[];
  /** Those in the bin cannot be opened. */
  canOpen: boolean;
  actionsFor: (game: ListedGame) => ComponentChildren;
}

export function GameTable({ games, canOpen, actionsFor }: TableProps) {
  const { columns } = text;
  return (
    <table class="table library-table">
      <thead>
        <tr>
          <th>{columns.game}</th>
          <th class="library-result">{columns.result}</th>
          <th class="library-wide">{columns.event}</th>
          <th class="library-wide library-opening">{columns.opening}</th>
          <th class="library-wide library-date">{columns.date}</th>
          <th class="library-actions">
            <span class="visually-hidden">{text.actions}</span>
          </th>
        </tr>
      </thead>
      <tbody>
        {games.map((game) => (
          <tr key={game.id}>
            <td>
              {canOpen ? (
                <a class="library-link" href={addressOf(game)}>
                  <Players game={game} />
                </a>
              ) : (
                <Players game={game} />
              )}
            </td>
            <td>
              {resultOf(game)}
              <span class="library-narrow soft">{game.details.date}</span>
            </td>
            <td class="library-wide soft">
              {game.details.event}{' '}
              {game.rules !== 'othello' && <span class="badge">{text.variants[game.rules]}</span>}{' '}
              {game.details.collections?.map((name) => (
                <span key={name} class="badge good">
                  {name}
                </span>
              ))}{' '}
              {game.details.helped && <span class="badge">{text.helped}</span>}
            </td>
            <td class="library-wide soft">{openingLabel(game.opening)}</td>
            <td class="library-wide soft">{game.details.date}</td>
            <td class="library-actions">{actionsFor(game)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
