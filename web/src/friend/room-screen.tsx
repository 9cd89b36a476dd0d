// A live game. The host decides everything; this draws what it says.
import { Handshake, RefreshCw, Undo2 } from 'lucide-preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Colour, RoomScene } from '../api/messages';
import { type Address, href } from '../app/router';
import { Waiting } from '../board';
import { ClockFace } from '../play/clock';
import { Button, Page } from '../ui';
import { words } from '../words';
import { DeadEnd } from './dead-end';
import { Invitation, wholeLink } from './invitation';
import { friendGames, friendName, openReview } from './kept';
import { isKey } from './keys';
import { longestName, nameAt } from './names';
import { Prompt } from './prompt';
import { ownGameOf, RoomVisit, type Seen } from './room-visit';
import { FriendBoard } from './table';
import { useWays } from './ways';

const text = words.friend;
const offerIcons = { draw: Handshake, take_back: Undo2, rematch: RefreshCw };

function RoomClock({ seen, colour, isUp }: { seen: Seen; colour: Colour; isUp: boolean }) {
  const { clocks } = seen.scene;
  if (!clocks) return null;
  const isUsed = clocks.running === colour;
  const timeLeft = () => {
    const used = isUsed ? Math.max(0, performance.now() - seen.heard - clocks.waits_ms) : 0;
    return Math.max(0, clocks[`${colour}_ms`] - used);
  };
  // With the line down there is no telling whether the host is counting, so the face stands still.
  return <ClockFace running={isUsed && isUp} timeLeft={timeLeft} />;
}

function NameForm({ visit }: { visit: RoomVisit }) {
  const [name, setName] = useState('');
  const onSubmit = (event: Event) => {
    event.preventDefault();
    if (!name.trim()) return;
    friendName.value = name.trim();
    visit.act({ type: 'name', name });
  };
  return (
    <form class="friend-link" onSubmit={onSubmit}>
      <input
        class="input"
        aria-label={text.yourName}
        placeholder={text.yourName}
        autocomplete="nickname"
        maxLength={longestName}
        value={name}
        onInput={(event) => setName(event.currentTarget.value)}
      />
      <Button submit kind="primary" label={text.giveName} />
    </form>
  );
}

/** A name is asked for until the player's first move, and after that only offered. */
const isNameAsked = ({ scene: { you }, table }: Seen): boolean =>
  !table.over && !table.view.nodes.some((node) => node.colour === you);

function promptFor(visit: RoomVisit, seen: Seen) {
  const { proposal, you, sheet } = seen.scene;
  if (!visit.line.isUp.value) return <Prompt text={text.connecting}>{null}</Prompt>;
  if (!you) return null;
  if (proposal && proposal.by !== you) {
    const { offer, by } = proposal;
    const answer = (type: 'accept' | 'decline') => () => visit.act({ type, offer });
    return (
      <Prompt text={text.asks[offer](nameAt(sheet, by))}>
        <Button kind="primary" label={text.accept} onClick={answer('accept')} />
        <Button label={text.decline} onClick={answer('decline')} />
      </Prompt>
    );
  }
  return (
    !sheet[you] &&
    isNameAsked(seen) && (
      <Prompt text={text.yourName}>
        <NameForm visit={visit} />
      </Prompt>
    )
  );
}

function Lobby({ room, scene, isUp }: { room: string; scene: RoomScene; isUp: boolean }) {
  const { you = 'black', clocks, sheet } = scene;
  const terms = [
    text.youPlay(you),
    clocks
      ? text.timeControl(clocks.initial_ms / 60_000, clocks.increment_ms / 1000)
      : text.noClock,
    words.newGame.ruleNames[sheet.rules],
  ];
  return (
    <div class="friend-column">
      <Page title={text.inviteTitle} intro={text.invite}>
        <div class="card stack">
          <Invitation link={wholeLink(href(`room/${room}`))} hasButton hasCode />
          <p role="status">{isUp ? text.waitingForFriend : text.connecting}</p>
          <p class="small soft">{terms.join(' · ')}</p>
        </div>
      </Page>
    </div>
  );
}

function LiveGame({ room }: { room: string }) {
  const visit = useMemo(() => new RoomVisit(room), [room]);
  useEffect(() => {
    visit.line.open();
    return () => visit.line.close();
  }, [visit]);

  const seen = visit.seen.value;
  const isUp = visit.line.isUp.value;
  const turnedAway = visit.turnedAway.value;
  if (turnedAway) {
    const onRetry = turnedAway === 'no_room' ? undefined : () => location.reload();
    return <DeadEnd why={text.refusals[turnedAway]} onRetry={onRetry} />;
  }
  if (!seen) return <Waiting title={text.title} message={isUp ? undefined : text.hostAway} />;
  const { scene, table } = seen;
  if (scene.waiting) return <Lobby room={room} scene={scene} isUp={isUp} />;

  const { you, proposal, watchers } = scene;
  const ahead = visit.ahead.value;
  const offers = table.over ? (['rematch'] as const) : (['take_back', 'draw'] as const);
  return (
    <FriendBoard
      table={ahead ? { ...ahead, over: false } : table}
      you={you}
      active={isUp && !ahead}
      onMove={(square, after) => visit.move(square, after)}
      onResign={() => visit.act({ type: 'resign' })}
      onReview={() => openReview(room, ownGameOf(seen))}
      prompt={promptFor(visit, seen)}
      message={
        <>
          {proposal && proposal.by === you && <p class="small">{text.offered[proposal.offer]}</p>}
          {(!you || watchers > 0) && (
            <p class="small soft">{you ? text.watchers(watchers) : text.youWatch}</p>
          )}
        </>
      }
      detail={(colour) =>
        !isUp ? undefined : scene.present.includes(colour) ? text.here : text.away
      }
      clock={(colour) => <RoomClock {...{ seen, colour, isUp }} />}
      tools={
        you &&
        offers.map((offer) => (
          <Button
            key={offer}
            kind="tool"
            icon={offerIcons[offer]}
            label={
              proposal?.offer === offer && proposal.by === you ? text.asked : text.offer[offer]
            }
            disabled={!isUp || !scene.may_offer.includes(offer)}
            onClick={() => visit.act({ type: 'offer', offer })}
          />
        ))
      }
    >
      {you && !scene.sheet[you] && !isNameAsked(seen) && (
        <div class="padded">
          <NameForm visit={visit} />
        </div>
      )}
    </FriendBoard>
  );
}

export function RoomScreen({ address: { parameter: room } }: { address: Address }) {
  const ways = useWays();
  if (!isKey(room)) return <DeadEnd why={text.damagedLink} />;
  // A seat that is held shows that there is a host, so there is no need to wait and see.
  if (!ways && !friendGames.peek()[room]) return <Waiting title={text.title} />;
  if (ways === 'links' || ways === 'none') return <DeadEnd why={text.possible[ways]} />;
  return <LiveGame key={room} room={room} />;
}
