// Every screen, in the order of the navigation bar. The first is where the app opens.
import type { ComponentType } from 'preact';
import { AnalysisScreen } from '../analysis/screen';
import { LetterScreen } from '../friend/letter-screen';
import { RoomScreen } from '../friend/room-screen';
import { FriendScreen } from '../friend/start-screen';
import { LibraryScreen } from '../library/screen';
import { PlayScreen } from '../play/screen';
import { ReviewScreen } from '../review/screen';
import { GlossaryScreen, LearnScreen } from '../school/learn-screen';
import { PracticeScreen } from '../school/practice-screen';
import { ProgressScreen } from '../school/progress-screen';
import { PuzzlesScreen } from '../school/puzzles-screen';
import { SettingsScreen } from '../settings/screen';
import { PlayerScreen } from '../trainer/player';
import { RepertoireScreen } from '../trainer/repertoire';
import { TodayScreen } from '../trainer/today';
import { words } from '../words';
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
  { path: 'friend', title: words.friend.title, Screen: FriendScreen, under: 'play' },
  { path: 'room', title: words.friend.title, Screen: RoomScreen, under: 'play' },
  { path: 'letter', title: words.friend.title, Screen: LetterScreen, under: 'play' },
  { path: 'today', title: words.todaysPlan.title, Screen: TodayScreen },
  { path: 'analysis', title: words.analysis.title, Screen: AnalysisScreen },
  { path: 'review', title: words.review.title, Screen: ReviewScreen, under: 'play' },
  { path: 'learn', title: words.learn.title, Screen: LearnScreen },
  { path: 'glossary', title: words.glossary.title, Screen: GlossaryScreen, under: 'learn' },
  { path: 'puzzles', title: words.puzzles.title, Screen: PuzzlesScreen },
  { path: 'practice', title: words.practice.title, Screen: PracticeScreen },
  {
    path: 'repertoire',
    title: words.repertoire.title,
    Screen: RepertoireScreen,
    under: 'practice',
  },
  { path: 'progress', title: words.progress.title, Screen: ProgressScreen },
  { path: 'library', title: words.library.title, Screen: LibraryScreen },
  { path: 'player', title: words.playerPage.title, Screen: PlayerScreen, under: 'library' },
  { path: 'settings', title: words.settings.title, Screen: SettingsScreen },
];
