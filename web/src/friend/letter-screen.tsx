// A game by links. An address with a query is a friend's link; without, it is the game as we know it.
import { useEffect, useState } from 'preact/hooks';
import type { Colour, FriendTable } from '../api/messages';
import { report } from '../app/announce';
import { host, useLatestAnswer } from '../app/host';
import { type Address, href, replaceAddress } from '../app/router';
import { other, Waiting } from '../board';
import { Button, Sheet } from '../ui';
import { words } from '../words';
import { DeadEnd } from './dead-end';
import { Invitation, SendButton, wholeLink } from './invitation';
import { friendGames, openReview } from './kept';
import { isKey } from './keys';
import { letterQuery } from './letter-link';
import { keepLetterGame, type Opened, openLetter, takeInstead } from './letters';
import { nameAt } from './names';
import { Prompt } from './prompt';
import { FriendBoard } from './table';

const text = words.friend;
// Long enough to see the board before each of the friend's discs comes down.
const beforeAMove = 700;

function hasLastWord({ sheet, view, over }: FriendTable, you: Colour): boolean {
  if (sheet.stop) return sheet.stop === `${you}_resigned`;
  return over ? view.nodes[view.game.current]?.colour === you : view.here.to_move !== you;
}

function Explanation(props: { id: string; opened: Opened; onClose: () => void }) {
  const { id, opened, onClose } = props;
  if (opened.verdict === 'news' || opened.verdict === 'same') return null;
  const take = () => {
    takeInstead(id, opened);
    onClose();
  };
  return (
    <Sheet title={text.nothingChanged} onClose={onClose}>
      <div class="stack">
        <p>{text.letters[opened.verdict]}</p>
        <div class="row">
          <Button kind="primary" label={words.play.backToGame} onClick={onClose} />
          {opened.other && <Button label={text.takeLink} onClick={take} />}
        </div>
      </div>
    </Sheet>
  );
}

function LetterGame({ id, query }: { id: string; query: URLSearchParams }) {
  const link = query.toString();
  const [opened, setOpened] = useState<Opened>();
  // How many of the latest moves have yet to be shown.
  const [unseen, setUnseen] = useState(0);
  const [sent, setSent] = useState<string>();
  useEffect(() => {
    if (!link) return;
    openLetter(id, query).then((result) => {
      setUnseen(result.newMoves ?? 0);
      setOpened(result);
      replaceAddress(`letter/${id}`);
    }, report);
  }, [link]);

  const { sheet: known, you } = friendGames.value[id] ?? {};
  const sheet =
    known && unseen > 0
      ? { ...known, stop: undefined, moves: known.moves.slice(0, -2 * unseen) }
      : known;
  const { answer: table, isCurrent } = useLatestAnswer(
    'friend.table',
    sheet && !link ? { sheet } : null,
  );
  useEffect(() => {
    if (unseen === 0 || !isCurrent) return;
    const timer = setTimeout(() => setUnseen(unseen - 1), beforeAMove);
    return () => clearTimeout(timer);
  }, [unseen, isCurrent]);

  if (!link && !known) return <DeadEnd why={opened ? text.damagedLink : text.unknownGame} />;
  if (!table || !you) return <Waiting title={text.title} />;

  const goOn = (after: FriendTable) => keepLetterGame(id, after, you);
  const resign = () =>
    host
      .request('friend.table', { sheet: { ...table.sheet, stop: `${you}_resigned` } })
      .then(goOn, report);

  const settled = isCurrent && unseen === 0;
  const friend = other(you);
  const reply = wholeLink(href(`letter/${id}`, letterQuery({ sheet: table.sheet, to: friend })));
  const mustSend = settled && hasLastWord(table, you);
  const isUnsent = mustSend && sent !== reply;
  return (
    <>
      <FriendBoard
        table={table}
        you={you}
        active={settled}
        onMove={(_, after) => goOn(after)}
        onResign={resign}
        onReview={() => openReview(id, { table, details: { own_colour: you } })}
        prompt={
          isUnsent && (
            <Prompt text={text.sendLink(nameAt(table.sheet, friend))}>
              <SendButton link={reply} onSent={() => setSent(reply)} />
            </Prompt>
          )
        }
      >
        {mustSend && (
          <div class="padded">
            <Invitation link={reply} hasButton={!isUnsent} hasCode={false} />
          </div>
        )}
      </FriendBoard>
      {opened && <Explanation id={id} opened={opened} onClose={() => setOpened(undefined)} />}
    </>
  );
}

export function LetterScreen({ address: { parameter, query } }: { address: Address }) {
  if (host.kind === 'server') return <DeadEnd why={text.possible.none} />;
  if (!isKey(parameter)) return <DeadEnd why={text.damagedLink} />;
  return <LetterGame key={parameter} id={parameter} query={query} />;
}
