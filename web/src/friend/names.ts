import type { Colour, FriendSheet } from '../api/messages';
import { settings } from '../settings/store';
import { words } from '../words';
import { friendName } from './kept';

export const longestName = 20;

export const usualName = (): string =>
  friendName.peek() || [...settings.peek().name.trim()].slice(0, longestName).join('');

export const nameAt = (sheet: FriendSheet, colour: Colour): string =>
  sheet[colour] || words.board.colours[colour];
