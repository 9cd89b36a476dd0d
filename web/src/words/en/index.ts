// One line for each feature's file.

export { analysis, editor, share } from './analysis';
export { app, encoding, keys } from './app';
export { backup } from './backup';
export { board, graph } from './board';
export { coach, review } from './coach';
export { friend } from './friend';
export { collections, explorer, gameFilter, importing, library, paperSheet } from './library';
export { details, notes } from './notes';
export { newGame, play } from './play';
export { exercise, glossary, learn, practice, progress, puzzles } from './school';
export { settings } from './settings';
export { diagram, myGames, playerPage, repertoire, todaysPlan, training } from './trainer';
