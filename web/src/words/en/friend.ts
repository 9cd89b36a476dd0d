import type { Colour, FriendStop, RoomOffer, RoomRefusal } from '../../api/messages';
import { section, t, tn } from '../saying';
import { colours } from './board';

export const friend = section('friend', {
  title: 'Play a friend',
  possible: {
    live: 'Play live on two devices, or send each move as a link.',
    links: 'Here you can send each move as a link. Live games need “outflank host”.',
    offline: 'There is no connection just now, but you can send each move as a link.',
    none: 'This page is private to your computer, so choose “Two players” under New game to share the screen. For two devices, run “outflank host --listen 0.0.0.0”.',
  },
  thisComputerOnly:
    'Links to this address open only on this computer. For another device, start “outflank host --listen 0.0.0.0” and use the address that it prints.',
  backToBoard: 'Back to the board',
  way: 'How',
  ways: { live: 'Live', links: 'By links' },
  yourName: 'Your name',
  friendsName: 'Your friend’s name',
  eitherColour: 'Either',
  noClock: 'No clock',
  timeControl: (minutes: number, seconds: number) =>
    seconds
      ? t('{minutes} min + {seconds} s', { minutes, seconds })
      : t('{minutes} min', { minutes }),
  giveName: 'OK',
  yourGames: 'Your games with friends',
  pairing: (black: string, white: string) => t('{black} and {white}', { black, white }),
  soFar: {
    room: (count: number) => tn('Live, {count} move', 'Live, {count} moves', count),
    letter: (count: number) => tn('By links, {count} move', 'By links, {count} moves', count),
  },

  inviteTitle: 'Invite your friend',
  invite: 'The first to open this link plays you. Others can watch.',
  waitingForFriend: 'Waiting for your friend…',
  youPlay: (colour: Colour) => t('You play {colour}', { colour: colours[colour] }),
  sendLink: (name: string) => t('Now send the link to {name}.', { name }),
  link: 'Link',
  copy: 'Copy the link',
  copied: 'The link is copied.',
  share: 'Send',
  qrCode: 'The link as a QR code',

  here: 'Online',
  away: 'Away',
  winner: 'Winner',
  drawn: 'Drawn',
  stopped: {
    black_resigned: 'Resigned',
    white_resigned: 'Resigned',
    black_out_of_time: 'Out of time',
    white_out_of_time: 'Out of time',
    draw_agreed: 'Drawn',
  } satisfies Record<FriendStop, string>,
  youWatch: 'You are watching.',
  watchers: (count: number) =>
    tn('{count} person is watching.', '{count} people are watching.', count),
  connecting: 'Connecting to the host…',
  hostAway: 'Connecting to the host… It keeps your game, which goes on when it is back.',
  toMove: (name: string) => t('{name} is to move.', { name }),
  youPassed: 'You had no move, and passed.',
  passed: (name: string) => t('{name} had no move, and passed.', { name }),
  wins: (name: string) => t('{name} wins.', { name }),
  stops: {
    black_resigned: 'Black resigned.',
    white_resigned: 'White resigned.',
    black_out_of_time: 'Black ran out of time.',
    white_out_of_time: 'White ran out of time.',
    draw_agreed: 'Both players agreed to it.',
  } satisfies Record<FriendStop, string>,
  asked: 'Asked…',
  offer: { draw: 'Draw', take_back: 'Take back', rematch: 'Rematch' },
  offered: {
    draw: 'You have offered a draw.',
    take_back: 'You have asked to take back your move.',
    rematch: 'You have offered a rematch.',
  } satisfies Record<RoomOffer, string>,
  asks: {
    draw: (name: string) => t('{name} offers a draw.', { name }),
    take_back: (name: string) => t('{name} asks to take back a move.', { name }),
    rematch: (name: string) => t('{name} offers a rematch.', { name }),
  },
  declined: (name: string) => t('{name} declined.', { name }),
  takenBack: 'The move is taken back.',
  accept: 'Accept',
  decline: 'Decline',
  refusals: {
    bad_message: 'The host did not understand this page. Check the link, and reload.',
    no_room: 'There is no game at this link. It may be mistyped, or the game may have expired.',
    not_a_player: 'You are watching this game.',
    not_now: 'That cannot be done now.',
    late: 'The game had moved on. Look again.',
    too_fast: 'That was too much at once. Wait a moment, and try again.',
    too_many_rooms: 'Too many games have been started from your network. Try again later.',
    too_many_connections: 'Too many pages are open from your network. Close some, and try again.',
    host_full: 'There is no room for more people just now. Try again later.',
    not_saved: 'The host could not store that, so it has not happened. Try again.',
  } satisfies Record<RoomRefusal, string>,

  damagedLink: 'This link is cut short or damaged. Ask your friend to send it again.',
  unknownGame: 'This browser does not know that game. Open the last link that your friend sent.',
  needsLink: 'This game goes on when you open your friend’s link.',
  nothingChanged: 'Nothing has changed',
  letters: {
    damaged: 'That link is cut short or damaged. Ask your friend to send it again.',
    old: 'That link is from earlier in the game. Your game stands as it did.',
    contradiction:
      'That link does not fit the game so far. Send your friend your last link again. If you agree to go on with theirs instead, your game stays in your library.',
    moves_for_you:
      'That link plays for you too. Go on with it only if you did that yourself, on another device.',
  },
  takeLink: 'Go on with the link',
});
