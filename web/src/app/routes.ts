// Every screen, in the order of the navigation bar. The first is where the app opens.
import type { ComponentType } from 'preact';
import { PlayScreen } from '../play/screen';
import { TodayScreen } from '../trainer/today';
import { words } from '../words';
import { later } from './later';
import type { Address } from './router';

export interface Route {
  path: string;
  title: string;
  Screen: ComponentType<{ address: Address }>;
  /** Keeps it out of the bar, and marks that other screen's link while it is on show. */
  under?: string;
}

export const routes: readonly [Route, ...Route[]] = [
  { path: 'play', title: words.play.title, Screen: PlayScreen },
  { path: 'friend', title: words.friend.title, Screen: later('FriendScreen'), under: 'play' },
  { path: 'room', title: words.friend.title, Screen: later('RoomScreen'), under: 'play' },
  { path: 'letter', title: words.friend.title, Screen: later('LetterScreen'), under: 'play' },
  { path: 'today', title: words.todaysPlan.title, Screen: TodayScreen },
  { path: 'analysis', title: words.analysis.title, Screen: later('AnalysisScreen') },
  { path: 'review', title: words.review.title, Screen: later('ReviewScreen'), under: 'play' },
  { path: 'learn', title: words.learn.title, Screen: later('LearnScreen') },
  {
    path: 'glossary',
    title: words.glossary.title,
    Screen: later('GlossaryScreen'),
    under: 'learn',
  },
  { path: 'puzzles', title: words.puzzles.title, Screen: later('PuzzlesScreen') },
  { path: 'practice', title: words.practice.title, Screen: later('PracticeScreen') },
  {
    path: 'repertoire',
    title: words.repertoire.title,
    Screen: later('RepertoireScreen'),
    under: 'practice',
  },
  { path: 'progress', title: words.progress.title, Screen: later('ProgressScreen') },
  { path: 'library', title: words.library.title, Screen: later('LibraryScreen') },
  {
    path: 'player',
    title: words.playerPage.title,
    Screen: later('PlayerScreen'),
    under: 'library',
  },
  { path: 'settings', title: words.settings.title, Screen: later('SettingsScreen') },
];
