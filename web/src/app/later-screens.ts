// The screens that no visit starts on, unless by a link. They are a download of their own.
export { AnalysisScreen } from '../analysis/screen';
export { LetterScreen } from '../friend/letter-screen';
export { RoomScreen } from '../friend/room-screen';
export { FriendScreen } from '../friend/start-screen';
export { LibraryScreen } from '../library/screen';
export { ReviewScreen } from '../review/screen';
export { GlossaryScreen, LearnScreen } from '../school/learn-screen';
export { PracticeScreen } from '../school/practice-screen';
export { ProgressScreen } from '../school/progress-screen';
export { PuzzlesScreen } from '../school/puzzles-screen';
export { SettingsScreen } from '../settings/screen';
export { PlayerScreen } from '../trainer/player';
export { RepertoireScreen } from '../trainer/repertoire';
