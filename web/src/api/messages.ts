// Made from src/api, where the fields are explained, by the build target api_types.

export const apiVersion = 1;
export const maxMessageBytes = 33554432;
export const lastLevelByHabit = 6;

export interface Messages {
  /** The program's version, and the most that a search may use. */
  'about': { params: Nothing; result: About; partial: never };
  /** The book's scores for a position, if it has any. */
  'analysis.book': { params: PositionRequest; result: BookMoves; partial: never };
  /** Black's score after each move of a line; a partial holds all the points so far. */
  'analysis.graph': { params: GraphRequest; result: Graph; partial: Graph };
  /** Scores for the side to move, best first, until a limit is met or all are exact. */
  'analysis.run': { params: AnalysisRequest; result: Analysis; partial: Analysis };
  /** Games, progress and settings as the text of one file; `unread` names what was damaged. */
  'backup.export': { params: BackupRequest; result: BackupText; partial: Text };
  /** Joins a backup to the library, taking nothing newer away, and says what changed. */
  'backup.restore': { params: Text; result: Restored; partial: never };
  /** Ends the request with this id, if it is not done yet. */
  'cancel': { params: CancelRequest; result: Nothing; partial: never };
  /** What a legal move loses and why, and what the coach would say in play. */
  'coach.explain': { params: ExplainRequest; result: Advice; partial: never };
  /** A hint in three steps: the idea, the area and the move. */
  'coach.hint': { params: PositionRequest; result: Hint; partial: never };
  /** A position's stable discs, frontier and empty regions. */
  'coach.layers': { params: PositionRequest; result: BoardLayers; partial: never };
  /** What the opponent could do after a move. */
  'coach.replies': { params: CoachRequest; result: Replies; partial: never };
  /** Every move of a line judged; each partial is one, last first. */
  'coach.review': { params: ReviewRequest; result: Review; partial: ReviewedMove };
  /** The named openings, and how well each is known. */
  'drills.list': { params: Nothing; result: Drills; partial: never };
  /** An ending to count or to win, as exercises to take in turn. */
  'endings.deal': { params: EndingRequest; result: DealtEnding; partial: never };
  /** Sets each search's threads and memory, and answers with them as reduced to fit. */
  'engine.configure': { params: EngineSettings; result: EngineSettings; partial: never };
  /** The move that a level plays. */
  'engine.move': { params: MoveRequest; result: ChosenMove; partial: never };
  /** Answers a try or a wish for a hint, takes back, or goes on. */
  'exercise.act': { params: ActRequest; result: ExerciseResponse; partial: never };
  /** Saves the `outcome` that an act has had. */
  'exercise.file': { params: OutcomeRequest; result: Filed; partial: never };
  /** As `exercise.act`, for tries and hints where the scene `needs_engine`. */
  'exercise.judge': { params: ActRequest; result: ExerciseResponse; partial: never };
  /** Sets a lesson's step, a puzzle, a drill, a card or a Try again. */
  'exercise.open': { params: ExerciseRequest; result: OpenExercise; partial: never };
  /** What a friend's link is to the game as the reader knows it. */
  'friend.letter': { params: LetterRequest; result: LetterVerdict; partial: never };
  /** A game between friends as it stands, or after one more move. */
  'friend.table': { params: FriendRequest; result: FriendTable; partial: never };
  /** Sets a node's comment; empty text removes it. */
  'game.comment': { params: CommentRequest; result: GameView; partial: never };
  /** A line as an SVG picture. */
  'game.diagram': { params: DiagramRequest; result: Diagram; partial: never };
  /** Sets the marks on a node's squares, or on its move. */
  'game.mark': { params: MarkRequest; result: GameView; partial: never };
  /** Starts a game, from rule options or a position, and any moves. */
  'game.new': { params: NewGameRequest; result: GameView; partial: never };
  /** Plays a move, or says why it is illegal and changes nothing. */
  'game.play': { params: PlayRequest; result: Played; partial: never };
  /** Makes the line to a node the main line. */
  'game.promote': { params: NodeRequest; result: GameView; partial: never };
  /** The first game in pasted `text` or in a file's `bytes`. */
  'game.read': { params: ReadRequest; result: ReadGame; partial: never };
  /** Goes on to the next choice of a move, by `player` if given. */
  'game.redo': { params: StepRequest; result: GameView; partial: never };
  /** Removes a node and all that follows it. */
  'game.remove': { params: NodeRequest; result: GameView; partial: never };
  /** Turns or mirrors the board, with every move of the game. */
  'game.turn': { params: TurnRequest; result: GameView; partial: never };
  /** Goes back to the last choice of a move, by `player` if given. */
  'game.undo': { params: StepRequest; result: GameView; partial: never };
  /** Shows a game at its `current` node. */
  'game.view': { params: GameRequest; result: GameView; partial: never };
  /** A game in one of the formats, and what that cannot hold. */
  'game.write': { params: WriteRequest; result: WrittenGame; partial: never };
  /** Makes the changes since `base` in the library's game, which is added if need be, and answers with it as it now stands. With no changes it only looks the game up. */
  'games.annotate': { params: AnnotateRequest; result: AnnotatedGame; partial: never };
  /** Forgets the saved game with this `token`, whose moves have all been taken back. One that has notes, or has gone on elsewhere, stays. */
  'games.discard': { params: DiscardRequest; result: Discarded; partial: never };
  /** A game from the library. */
  'games.get': { params: GameId; result: SavedGame; partial: never };
  /** Keeps a played game, in place of the one with `id` if given. With the `token` of the last save, it is added instead if that game is another or has gone on elsewhere, and notes on the stored game stay. */
  'games.save': { params: SaveRequest; result: SaveReceipt; partial: never };
  /** The words of the game. */
  'glossary.list': { params: Nothing; result: Glossary; partial: never };
  /** A lesson's steps. */
  'lessons.get': { params: LessonRequest; result: LessonView; partial: never };
  /** The course, with the player's place in each lesson. */
  'lessons.list': { params: Nothing; result: Course; partial: never };
  /** The ladder of opponents, lowest first. */
  'levels.list': { params: Nothing; result: Ladder; partial: never };
  /** The level to play next, from the saved games. */
  'levels.suggest': { params: Nothing; result: SuggestedLevel; partial: never };
  /** Puts the games with `ids`, or all that meet `filter`, in a collection, or with `remove` takes them out. */
  'library.collect': { params: CollectRequest; result: GameCount; partial: never };
  /** The collections, and how many games each has. */
  'library.collections': { params: Nothing; result: Collections; partial: never };
  /** Moves the games with `ids`, or all that meet `filter`, to the bin. */
  'library.delete': { params: DeleteRequest; result: GameIds; partial: never };
  /** Deletes the games in the bin for good. */
  'library.empty_bin': { params: Nothing; result: Nothing; partial: never };
  /** What the filter's games played from its position, and who won. */
  'library.explore': { params: ExploreRequest; result: Exploration; partial: never };
  /** The games as one file, which is the partial results joined together. */
  'library.export': { params: ExportRequest; result: Exported; partial: Text };
  /** Adds the games in `text` or `files`, which may include WTHOR's name files. */
  'library.import': { params: ImportRequest; result: ImportReport; partial: ImportProgress };
  /** A player's results by colour, main lines and worst lines. */
  'library.player': { params: PlayerRequest; result: PlayerPage; partial: never };
  /** The games that meet a filter, last added first, a page at a time. */
  'library.search': { params: SearchRequest; result: FoundGames; partial: never };
  /** Brings back from the bin the games with `ids`, `all`, or the `last` deletion. */
  'library.undelete': { params: UndeleteRequest; result: GameCount; partial: never };
  /** The named openings. */
  'openings.list': { params: Nothing; result: Openings; partial: never };
  /** Seats two players at an opening, with clocks if they want them. */
  'play.begin': { params: BeginRequest; result: Table; partial: never };
  /** A game that was played here, as it now stands in the library. */
  'play.resume': { params: ResumeRequest; result: Resumed; partial: never };
  /** What an event does to a match, at the time `now`. */
  'play.step': { params: MatchRequest; result: Stepped; partial: never };
  /** The legal moves, counts and result of a position. */
  'position.view': { params: PositionRequest; result: PositionView; partial: never };
  /** Files a mistake, to come back tomorrow unless it is filed already. */
  'practice.file': { params: FileRequest; result: CardReturn; partial: never };
  /** The mistakes that are due, turned or mirrored. */
  'practice.list': { params: DayRequest; result: PracticeDeck; partial: never };
  /** Takes a mistake out of Practice. */
  'practice.remove': { params: CardRequest; result: Nothing; partial: never };
  /** The theme of the puzzles that train what a mistake missed. */
  'practice.theme': { params: Mistake; result: MistakeTheme; partial: never };
  /** Loss per game, frequent mistakes, level reached and more. */
  'progress.get': { params: DayRequest; result: ProgressView; partial: never };
  /** Saves the player's loss in a reviewed game, once for each value of `game`. */
  'progress.record_game': { params: ReviewRecord; result: Nothing; partial: never };
  /** The puzzle named, or else one other than `last` that suits the player's rating. */
  'puzzles.next': { params: PuzzleWish; result: NextPuzzle; partial: never };
  /** The next puzzle of a timed run. It saves the best score. */
  'puzzles.run': { params: RunRequest; result: RunStep; partial: never };
  /** The themes by which puzzles can be chosen. */
  'puzzles.themes': { params: Nothing; result: PuzzleThemes; partial: never };
  /** Adds a `line`, a `game`'s tree, a named `opening`, a file or the user's games. */
  'repertoire.add': { params: RepertoireAddition; result: MovesAdded; partial: never };
  /** Its moves and note after a line, beside the library's moves. */
  'repertoire.at': { params: RepertoireLine; result: RepertoirePlace; partial: never };
  /** Where a game left it, and who left. */
  'repertoire.check': { params: RepertoireLine; result: RepertoireCheck; partial: never };
  /** A line to drill, for `exercise.open`. */
  'repertoire.deal': { params: DealRequest; result: DealtLine; partial: never };
  /** A move from it, for a computer that opens from it. */
  'repertoire.move': { params: BookMoveRequest; result: RepertoireMove; partial: never };
  /** Sets the note on the position after a line, and adds the line. */
  'repertoire.note': { params: RepertoireNote; result: Nothing; partial: never };
  /** Takes out a line's last move and what follows, and gives that branch as it was. */
  'repertoire.remove': { params: RepertoireLine; result: RepertoireTree; partial: never };
  /** Its size, the lines due, and common replies that it lacks. */
  'repertoire.summary': { params: RepertoireRequest; result: RepertoireSummary; partial: never };
  /** All of it as one game, for `game.write`. */
  'repertoire.tree': { params: RepertoireRequest; result: RepertoireTree; partial: never };
  /** The page's settings. */
  'settings.get': { params: Nothing; result: Settings; partial: never };
  /** Changes the named settings only; null removes one. */
  'settings.set': { params: SettingsChange; result: Settings; partial: never };
  /** How a file's first names read in each usual encoding that fits it. */
  'text.encodings': { params: EncodingsRequest; result: Encodings; partial: never };
  /** Those of a player's `choices` that the engine dislikes. */
  'trainer.doubts': { params: DoubtRequest; result: Doubts; partial: never };
  /** The names under which the user plays, set if given, and another that is likely. */
  'trainer.names': { params: NamesRequest; result: OwnNames; partial: never };
  /** The user's newest games with no review. It files the day's key moments too. */
  'trainer.pending': { params: DayRequest; result: PendingReviews; partial: never };
  /** Reviews one of those games, for `trainer.store`. */
  'trainer.review': { params: ReviewJobRequest; result: KeyedDigest; partial: never };
  /** Which of two players is the user, if just one is. */
  'trainer.side': { params: SideRequest; result: OwnSide; partial: never };
  /** Saves what `trainer.review` found. */
  'trainer.store': { params: KeyedDigest; result: Nothing; partial: never };
  /** The plan for the day. */
  'trainer.today': { params: DayRequest; result: TodaysPlan; partial: never };
}

export const lanes = {
  'about': 'rules',
  'analysis.book': 'search',
  'analysis.graph': 'search',
  'analysis.run': 'search',
  'backup.export': 'library',
  'backup.restore': 'library',
  'cancel': 'rules',
  'coach.explain': 'search',
  'coach.hint': 'search',
  'coach.layers': 'rules',
  'coach.replies': 'rules',
  'coach.review': 'search',
  'drills.list': 'library',
  'endings.deal': 'search',
  'engine.configure': 'rules',
  'engine.move': 'search',
  'exercise.act': 'rules',
  'exercise.file': 'library',
  'exercise.judge': 'search',
  'exercise.open': 'rules',
  'friend.letter': 'rules',
  'friend.table': 'rules',
  'game.comment': 'rules',
  'game.diagram': 'rules',
  'game.mark': 'rules',
  'game.new': 'rules',
  'game.play': 'rules',
  'game.promote': 'rules',
  'game.read': 'rules',
  'game.redo': 'rules',
  'game.remove': 'rules',
  'game.turn': 'rules',
  'game.undo': 'rules',
  'game.view': 'rules',
  'game.write': 'rules',
  'games.annotate': 'library',
  'games.discard': 'library',
  'games.get': 'library',
  'games.save': 'library',
  'glossary.list': 'rules',
  'lessons.get': 'rules',
  'lessons.list': 'library',
  'levels.list': 'rules',
  'levels.suggest': 'library',
  'library.collect': 'library',
  'library.collections': 'library',
  'library.delete': 'library',
  'library.empty_bin': 'library',
  'library.explore': 'library',
  'library.export': 'library',
  'library.import': 'library',
  'library.player': 'library',
  'library.search': 'library',
  'library.undelete': 'library',
  'openings.list': 'rules',
  'play.begin': 'rules',
  'play.resume': 'library',
  'play.step': 'rules',
  'position.view': 'rules',
  'practice.file': 'library',
  'practice.list': 'library',
  'practice.remove': 'library',
  'practice.theme': 'search',
  'progress.get': 'library',
  'progress.record_game': 'library',
  'puzzles.next': 'library',
  'puzzles.run': 'library',
  'puzzles.themes': 'rules',
  'repertoire.add': 'library',
  'repertoire.at': 'library',
  'repertoire.check': 'library',
  'repertoire.deal': 'library',
  'repertoire.move': 'library',
  'repertoire.note': 'library',
  'repertoire.remove': 'library',
  'repertoire.summary': 'library',
  'repertoire.tree': 'library',
  'settings.get': 'library',
  'settings.set': 'library',
  'text.encodings': 'rules',
  'trainer.doubts': 'search',
  'trainer.names': 'library',
  'trainer.pending': 'library',
  'trainer.review': 'search',
  'trainer.side': 'library',
  'trainer.store': 'library',
  'trainer.today': 'library',
} as const;

export interface About {
  api: number;
  version: string;
  cpu: string;
  max_threads: number;
  max_memory_mb: number;
}

export interface Accuracy {
  game?: number;
  opening?: number;
  middle_game?: number;
  ending?: number;
}

export interface AccuracyPoint {
  date: string;
  games: number;
  accuracy: number;
}

export interface Act {
  kind: ActKind;
  square?: Square;
  count?: number;
}

export type ActKind = 'choose' | 'hint' | 'answer' | 'again' | 'leave' | 'count';

export interface ActRequest {
  subject: Subject;
  attempt: Attempt;
  act: Act;
}

export interface Advice {
  explanation: Explanation;
  warning?: Remark;
  aside?: Remark;
}

export interface Analysis {
  moves: ScoredMove[];
  depth: number;
  confidence: number;
  nodes: number;
  seconds: number;
}

export interface AnalysisRequest {
  position: Position;
  rules?: Rules;
  depth?: number;
  time_ms?: number;
  best_only?: boolean;
  book?: boolean;
  among?: Square[];
}

export interface AnnotateRequest {
  id?: number;
  base: GameState;
  game: Game;
  details: GameDetails;
  keep?: boolean;
}

export interface AnnotatedGame {
  id?: number;
  view: GameView;
  details: GameDetails;
}

export interface Attempt {
  phase: Phase;
  moves: Move[];
  found: Square[];
  has_idea: boolean;
  missed: boolean;
}

export interface BackupRequest {
  pieces?: boolean;
}

export interface BackupText {
  text: string;
  unread?: string[];
}

export type Base64 = string;

export type Basis = 'estimate' | 'book' | 'exact';

export interface BeginRequest {
  opening: Game;
  black: Seat;
  white: Seat;
  initial_ms?: number;
  increment_ms?: number;
  coached?: boolean;
  analysed?: boolean;
  previous?: number;
  now: number;
}

export interface BoardLayers {
  stable: Square[];
  frontier: Square[];
  regions: Square[][];
}

export interface BookMoveRequest {
  colour: Colour;
  position: Position;
  seed?: number;
}

export interface BookMoves {
  moves: ScoredMove[];
}

export interface CancelRequest {
  id: Json;
}

export interface CardRequest {
  card: string;
}

export interface CardReturn {
  in_days?: number;
}

export interface ChosenMove {
  move: Move;
}

export interface Claim {
  id: string;
  side: Colour;
  arguments: Record<string, Json>;
  after?: Move[];
}

export interface Clock {
  remaining_ms: number;
  increment_ms?: number;
}

export interface CoachRequest {
  position: Position;
  rules?: Rules;
  move: Move;
}

export interface CollectRequest {
  name: string;
  ids?: number[];
  filter?: GameFilter;
  remove?: boolean;
}

export interface Collection {
  name: string;
  games: number;
}

export interface Collections {
  collections: Collection[];
}

export type Colour = 'black' | 'white';

export interface CommentRequest {
  game: Game;
  node: number;
  text: string;
  lead_in?: boolean;
}

export type Concept = 'wipe-out' | 'takes-corner' | 'gives-corner' | 'opens-corner' | 'wins-corner' | 'x-square' | 'c-square' | 'forces-pass' | 'runs-out-of-moves' | 'stable-discs' | 'gives-stable-discs' | 'stoner-trap' | 'unbalanced-edge' | 'wedge' | 'unstable-edge' | 'opens-edge' | 'edge-count' | 'swindle' | 'parity' | 'tempo' | 'safe-moves' | 'mobility' | 'own-mobility' | 'opens-square' | 'key-square' | 'wall' | 'quiet-move' | 'frontier' | 'greedy-flip' | 'missed-diagonal' | 'threat' | 'poisoned-flip' | 'access' | 'diagonal-control' | 'spare-move' | 'sacrifice' | 'counting' | 'exception' | 'best-line' | 'illegal-move';

export interface Course {
  lessons: LessonSummary[];
}

export interface DayRequest {
  today?: string;
}

export interface DealRequest {
  colour: Colour;
  today?: string;
  any?: boolean;
  seed?: number;
}

export interface DealtEnding {
  subjects: Subject[];
}

export interface DealtLine {
  subject?: Subject;
}

export interface DeleteRequest {
  ids?: number[];
  filter?: GameFilter;
}

export interface Departure {
  number: number;
  by: Colour;
  played: Square;
  prepared: Square[];
}

export interface Diagram {
  svg: string;
}

export interface DiagramRequest {
  line: Line;
  black?: string;
  white?: string;
  numbers: boolean;
  moves?: string;
  monochrome: boolean;
}

export type Difficulty = 'easy' | 'medium' | 'hard';

export interface Digest {
  reviewed: string;
  counts: boolean;
  loss: number;
  accuracy?: number;
  opening?: number;
  middle_game?: number;
  ending?: number;
  lapses: Slip[];
  key_moments: Slip[];
  lost_win?: Slip;
}

export interface DiscardRequest {
  token: string;
}

export interface Discarded {
  gone: boolean;
}

export interface Doubt {
  line: PlayerLine;
  loss: number;
  better: Square;
}

export interface DoubtRequest {
  choices: PlayerLine[];
}

export interface Doubts {
  doubts: Doubt[];
}

export interface Drill {
  opening: string;
  position: Position;
  length: number;
  task: string;
  clean_runs: number;
}

export interface Drills {
  drills: Drill[];
  runs_to_know: number;
}

export interface EncodingSample {
  encoding: string;
  texts: string[];
}

export interface Encodings {
  encodings: EncodingSample[];
}

export interface EncodingsRequest {
  bytes: Base64;
}

export interface Ending {
  kind: EndingKind;
  loser: Colour;
}

export type EndingDrill = 'count' | 'win';

export type EndingKind = 'resigned' | 'timeout';

export interface EndingRequest {
  drill: EndingDrill;
  empties: number;
  seed?: number;
}

export interface EngineSettings {
  threads: number;
  memory_mb: number;
}

export type ErrorCode = 'bad_message' | 'bad_field' | 'unknown_type' | 'unsupported_version' | 'too_large' | 'busy' | 'cancelled' | 'failed';

export interface ExerciseHint {
  text: string;
  square?: Square;
  count?: number;
}

export type ExerciseOutcome = 'missed' | 'solved' | 'solved_late' | 'read' | 'skipped';

export interface ExerciseRequest {
  subject: Subject;
}

export interface ExerciseResponse {
  attempt: Attempt;
  feedback?: Feedback;
  hint?: ExerciseHint;
  outcome?: ExerciseOutcome;
}

export interface ExplainRequest {
  position: Position;
  rules?: Rules;
  move: Move;
  player?: Colour;
  level?: number;
  warnings?: number;
  deeper?: boolean;
}

export interface Explanation {
  position: Position;
  colour: Colour;
  move: Move;
  legal: boolean;
  flips: Square[];
  score: number;
  line: Move[];
  best: Move;
  best_score: number;
  best_line: Move[];
  loss: number;
  exact: boolean;
  verdict: Verdict;
  about_as_good: boolean;
  summary: string;
  reasons: Reason[];
}

export interface Exploration {
  total: Tally;
  moves: ExploredMove[];
}

export interface ExploreRequest {
  filter: GameFilter;
}

export interface ExploredMove {
  move: Square;
  equivalents: Square[];
  tally: Tally;
}

export interface ExportRequest {
  format: Format;
  filter?: GameFilter;
  trial?: boolean;
}

export interface Exported {
  games: number;
  warning?: string;
}

export interface Failure {
  code: ErrorCode;
  field?: string;
  message: string;
}

export interface Feedback {
  result: TryResult;
  text: string;
  line: Move[];
  squares: Square[];
}

export interface FileRequest {
  position: Position;
  rules?: Rules;
  played: Square;
  today?: string;
}

export interface Filed {
  news?: string;
}

export type Format = 'transcript' | 'obf' | 'ggf' | 'pgn' | 'sgf' | 'csv' | 'svg';

export interface FoundGames {
  total: number;
  games: ListedGame[];
}

export type FriendLetter = 'news' | 'same' | 'old' | 'moves_for_you' | 'contradiction';

export interface FriendRequest {
  sheet: FriendSheet;
  square?: Square;
}

export interface FriendSheet {
  started: number;
  rules: Rules;
  black: string;
  white: string;
  moves: string;
  stop?: FriendStop;
}

export type FriendStop = 'black_resigned' | 'white_resigned' | 'black_out_of_time' | 'white_out_of_time' | 'draw_agreed';

export interface FriendTable {
  sheet: FriendSheet;
  view: GameView;
  over: boolean;
  winner?: Colour;
  illegal?: Illegal;
  details: GameDetails;
  first_token: string;
}

export interface Game {
  rules: Rules;
  start: Position;
  nodes: GameNode[];
  current: number;
  stop?: number;
}

export interface GameClocks {
  initial_ms: number;
  increment_ms: number;
  black_ms: number;
  white_ms: number;
}

export interface GameCount {
  games: number;
}

export interface GameDetails {
  black?: string;
  white?: string;
  black_level?: number;
  white_level?: number;
  own_colour?: Colour;
  date?: string;
  event?: string;
  ending?: Ending;
  helped?: boolean;
  dealt_moves?: number;
  clocks?: GameClocks;
  site?: string;
  round?: string;
  reference?: string;
  time?: string;
  black_rating?: string;
  white_rating?: string;
  result?: string;
  collections?: string[];
  properties?: Property[];
  scores?: PublishedScore[];
}

export interface GameFilter {
  player?: string;
  tournament?: string;
  first_year?: number;
  last_year?: number;
  result?: Winner;
  origin?: Origin;
  opening?: string;
  position?: Position;
  rules?: Rules;
  years?: string;
  collection?: string;
  side?: Colour;
}

export interface GameId {
  id: number;
}

export interface GameIds {
  ids: number[];
}

export interface GameLoss {
  day: string;
  loss: number;
}

export interface GameNode {
  parent?: number;
  move?: Move;
  comment?: string;
  lead_in?: string;
  move_mark?: MoveMark;
  marks?: SquareMark[];
  properties?: Property[];
}

export interface GameRequest {
  game: Game;
}

export interface GameShare {
  game: string;
  loss: number;
  mistakes: string[];
}

export interface GameState {
  game: Game;
  details: GameDetails;
}

export interface GameView {
  game: Game;
  nodes: NodeView[];
  path: number[];
  line: Line;
  transcript: string;
  here: PositionView;
  opening?: string;
}

export interface Glossary {
  entries: GlossaryEntry[];
}

export interface GlossaryEntry {
  id: string;
  term: string;
  meaning: string;
  words: string[];
  concepts: string[];
  lesson: string;
}

export type Grade = 'fact' | 'proved' | 'estimate';

export interface Graph {
  points: GraphPoint[];
}

export interface GraphPoint {
  ply: number;
  score: number;
  basis: Basis;
}

export interface GraphRequest {
  line: Line;
  depth?: number;
}

export interface HabitView {
  name: string;
  title: string;
  advice: string;
  count: number;
  loss: number;
  lesson?: LessonLink;
  moments: OwnMoment[];
}

export interface Hint {
  position: Position;
  rules: Rules;
  move: Move;
  steps: Remark[];
}

export interface Illegal {
  move: Move;
  cause: IllegalCause;
  mover: Colour;
  open_runs: Square[];
  message: string;
}

export type IllegalCause = 'game_over' | 'occupied' | 'outside_centre' | 'touches_no_opponent' | 'line_not_closed' | 'pass_not_forced';

export interface ImportProgress {
  done: number;
}

export interface ImportReport {
  added: number;
  duplicates: number;
  updated: number;
  refused: number;
  refusals: string[];
  warnings: string[];
  undecoded: string[];
}

export interface ImportRequest {
  text?: string;
  files?: ImportedFile[];
  collection?: string;
}

export interface ImportedFile {
  name: string;
  bytes: Base64;
  encoding?: string;
  from_folder?: boolean;
}

export interface InsightsView {
  games: number;
  reviewed: number;
  over_time: AccuracyPoint[];
  accuracy?: number;
  opening?: number;
  middle_game?: number;
  ending?: number;
  lost_wins: number;
  latest_lost_wins: OwnMoment[];
  black: PlayerScore;
  white: PlayerScore;
  openings: OpeningScore[];
  habits: HabitView[];
}

export type Json = null | boolean | number | string | Json[] | { [key: string]: Json };

export type Keeping = 'game' | 'nothing' | 'as_it_ended';

export interface KeyedDigest {
  key: string;
  digest: Digest;
}

export interface Ladder {
  levels: Level[];
}

export interface LegalMove {
  square: Square;
  runs: Square[][];
  anchors: Square[];
}

export interface LessonLink {
  id: string;
  title: string;
}

export interface LessonRequest {
  lesson: string;
}

export interface LessonStep {
  start: Position;
  lead_in: Move[];
  text: string;
  marked: Square[];
  shows_legal_moves: boolean;
  task: LessonTask;
  answers: Square[];
}

export interface LessonSummary {
  id: string;
  chapter: string;
  title: string;
  summary: string;
  steps: number;
  step: number;
  finished: boolean;
  first_not_done: number;
  position: Position;
}

export type LessonTask = 'read' | 'play' | 'find';

export interface LessonView {
  title: string;
  summary: string;
  steps: LessonStep[];
  puzzles?: string;
}

export interface LetterRequest {
  known: FriendSheet;
  received: FriendSheet;
  reader: Colour;
}

export interface LetterVerdict {
  letter: FriendLetter;
}

export interface Level {
  level: number;
  name: string;
  description: string;
  rating: number;
}

export interface LevelReached {
  level: number;
  name: string;
}

export interface Line {
  rules?: Rules;
  start?: Position;
  moves: Move[];
}

export interface ListedGame {
  id: number;
  details: GameDetails;
  origin: Origin;
  rules: Rules;
  result: Winner;
  official?: number[];
  moves: number;
  opening?: string;
  resumable: boolean;
}

export interface MarkRequest {
  game: Game;
  node: number;
  marks?: SquareMark[];
  move_mark?: MoveMark;
}

export type MarkShape = 'circle' | 'cross' | 'triangle' | 'box' | 'label';

export interface Match {
  started: number;
  black: Seat;
  white: Seat;
  game: Game;
  dealt_moves: number;
  ending?: Ending;
  clocks?: GameClocks;
  running_since?: number;
  black_owes: number;
  white_owes: number;
  helped: boolean;
  coached: boolean;
  warned: boolean;
  times_warned?: number;
  paused: boolean;
  revisiting: boolean;
  handed_over: boolean;
}

export type MatchChange = 'none' | 'details' | 'played' | 'undone' | 'redone' | 'ended';

export interface MatchEvent {
  kind: MatchEventKind;
  move?: Move;
  seen?: Position;
  thought?: number;
}

export type MatchEventKind = 'choose' | 'reply' | 'undo' | 'redo' | 'resign' | 'help' | 'warn' | 'keep' | 'pause' | 'go_on' | 'tick';

export interface MatchRequest {
  match: Match;
  event: MatchEvent;
  now: number;
}

export interface Mistake {
  position: Position;
  played: Square;
  rules: Rules;
}

export interface MistakeTheme {
  theme?: string;
}

export type Move = Square | 'pass';

export type MoveMark = 'none' | 'good' | 'mistake' | 'brilliant' | 'blunder' | 'interesting' | 'dubious';

export interface MoveRequest {
  position: Position;
  rules?: Rules;
  level: number;
  clock?: Clock;
  seed?: number;
}

export interface MovesAdded {
  added: number;
}

export interface NamesRequest {
  names?: string[];
  imported?: number;
}

export interface NewGameRequest {
  rules?: Rules;
  first?: Colour;
  handicap?: number;
  balanced?: boolean;
  seed?: number;
  start?: Position;
  moves?: Move[];
}

export interface NextPuzzle {
  puzzle?: PuzzleView;
  standing: PuzzleStanding;
}

export interface NodeRequest {
  game: Game;
  node: number;
}

export interface NodeView {
  parent?: number;
  children: number[];
  move?: Move;
  colour?: Colour;
  number: number;
  runs: Square[][];
  position: Position;
  black: number;
  white: number;
  comment?: string;
  lead_in?: string;
  move_mark?: MoveMark;
  marks?: SquareMark[];
}

export type Nothing = Record<string, never>;

export interface OpenExercise {
  scene: Scene;
  attempt: Attempt;
}

export interface Opening {
  name: string;
  label: string;
  moves: Move[];
  position: Position;
}

export interface OpeningScore {
  opening: string;
  colour: Colour;
  score: PlayerScore;
}

export interface Openings {
  openings: Opening[];
}

export type Origin = 'played' | 'imported';

export interface Outcome {
  winner?: Colour;
  black: number;
  white: number;
}

export interface OutcomeRequest {
  subject: Subject;
  outcome: ExerciseOutcome;
  today?: string;
}

export interface OwnMoment {
  game: number;
  opponent: string;
  slip: Slip;
}

export interface OwnNames {
  names: string[];
  likely?: string;
}

export interface OwnSide {
  colour?: Colour;
}

export interface PendingReviews {
  games: number;
  waiting: number;
  next: ReviewJob[];
}

export type Phase = 'trying' | 'refuted' | 'solved' | 'left';

export interface PlanStep {
  text: string;
  squares: Square[];
  claims: Claim[];
  line: Move[];
}

export interface PlayRequest {
  game: Game;
  move: Move;
  replace?: boolean;
}

export interface Played {
  view: GameView;
  illegal?: Illegal;
}

export interface PlayerLine {
  moves: Move[];
  opening?: string;
  score: PlayerScore;
}

export interface PlayerPage {
  names: string[];
  black: PlayerSide;
  white: PlayerSide;
}

export interface PlayerRequest {
  name: string;
}

export interface PlayerScore {
  games: number;
  wins: number;
  draws: number;
  losses: number;
}

export interface PlayerSide {
  score: PlayerScore;
  main_lines: PlayerLine[];
  worst_lines: PlayerLine[];
  choices: PlayerLine[];
}

export type Position = string;

export interface PositionRequest {
  position: Position;
  rules?: Rules;
}

export interface PositionView {
  position: Position;
  to_move?: Colour;
  must_pass: boolean;
  legal: LegalMove[];
  black: number;
  white: number;
  outcome?: Outcome;
}

export interface PracticeCard {
  id: string;
  position: Position;
  rules: Rules;
  played: Square;
  task: string;
  is_repeat: boolean;
}

export interface PracticeDeck {
  due: PracticeCard[];
  waiting: number;
  next_due?: string;
}

export interface ProgressView {
  games: GameLoss[];
  recent_games: number;
  recent_loss?: number;
  earlier_loss?: number;
  weaknesses: Weakness[];
  level?: LevelReached;
  lessons: number;
  lessons_finished: number;
  puzzles: PuzzleStanding;
  mistakes_due: number;
  mistakes_learnt: number;
  own: InsightsView;
}

export interface Property {
  name: string;
  value: string;
}

export interface PublishedScore {
  move: Move;
  score: number;
}

export interface PuzzleStanding {
  rating: number;
  solved: number;
}

export interface PuzzleTheme {
  name: string;
  title: string;
}

export interface PuzzleThemes {
  themes: PuzzleTheme[];
}

export interface PuzzleView {
  id: string;
  position: Position;
  task: string;
  theme: PuzzleTheme;
  rating: number;
}

export interface PuzzleWish {
  puzzle?: string;
  last?: string;
  theme?: string;
  difficulty?: Difficulty;
  seed?: number;
}

export interface ReadGame {
  view: GameView;
  details: GameDetails;
  more: boolean;
  warnings: string[];
}

export interface ReadRequest {
  text?: string;
  bytes?: Base64;
  encoding?: string;
}

export interface Reason {
  concept: Concept;
  title: string;
  grade: Grade;
  text: string;
  claims: Claim[];
  move: Move;
  squares: Square[];
  line?: Move[];
  shown?: number;
  steps?: PlanStep[];
  test: (ReasonTest | null);
  habit: (string | null);
  lesson: string;
}

export interface ReasonTest {
  kind: TestKind;
  squares: Square[];
  of?: TestCount;
}

export interface Remark {
  text: string;
  squares: Square[];
  claims: Claim[];
}

export interface RepertoireAddition {
  colour: Colour;
  line?: Line;
  game?: Game;
  opening?: string;
  bytes?: Base64;
  own_games?: boolean;
}

export interface RepertoireCheck {
  left?: Departure;
  text?: string;
}

export interface RepertoireChoice {
  move: Square;
  prepared: boolean;
  games: number;
}

export interface RepertoireLine {
  colour: Colour;
  line: Line;
}

export interface RepertoireMove {
  move?: Square;
}

export interface RepertoireNote {
  colour: Colour;
  line: Line;
  note: string;
  seen?: string;
}

export interface RepertoirePlace {
  prepared: boolean;
  note: string;
  opening?: string;
  moves: RepertoireChoice[];
}

export interface RepertoireRequest {
  colour: Colour;
  today?: string;
}

export interface RepertoireSummary {
  positions: number;
  lines: number;
  due: number;
  uncovered: Uncovered[];
  damaged: number;
}

export interface RepertoireTree {
  game: Game;
}

export interface Replies {
  all: Square[];
  opened: Square[];
  text: string;
}

export interface Restored {
  games: number;
  duplicates: number;
  updated: number;
  in_bin: number;
  settings: number;
  progress: boolean;
  left_out: string[];
}

export interface ResumeRequest {
  id: number;
}

export interface Resumed {
  table: Table;
  receipt: SaveReceipt;
}

export interface Review {
  game?: number;
  start: Position;
  rules: Rules;
  player?: Colour;
  dealt_moves: number;
  moves: ReviewedMove[];
  summary: string;
  disc_lead: string;
  turning_point: (number | null);
  key_moments: number[];
  best_moment: (number | null);
  praise: string;
  opening: (string | null);
  left_book: (number | null);
  opening_remark: string;
  black_totals: SideTotals;
  white_totals: SideTotals;
  black_lapses: Concept[];
  white_lapses: Concept[];
  html?: string;
  for_progress?: GameShare;
}

export interface ReviewJob {
  key: string;
  line: Line;
  colour: Colour;
  dealt_moves: number;
  ended_early: boolean;
}

export interface ReviewJobRequest {
  job: ReviewJob;
  today?: string;
}

export interface ReviewRecord {
  game: string;
  loss: number;
  mistakes: string[];
  today?: string;
}

export interface ReviewRequest {
  line: Line;
  player?: Colour;
  dealt_moves?: number;
  black_name?: string;
  white_name?: string;
  ended_early?: boolean;
  deeper?: boolean;
}

export interface ReviewedMove {
  number: number;
  ply: number;
  dealt?: boolean;
  position: Position;
  colour: Colour;
  move: Move;
  legal: boolean;
  flips: Square[];
  score: number;
  line: Move[];
  best: Move;
  best_score: number;
  best_line: Move[];
  loss: number;
  exact: boolean;
  verdict: Verdict;
  about_as_good: boolean;
  summary: string;
  reasons: Reason[];
}

export interface RoomClocks {
  initial_ms: number;
  increment_ms: number;
  black_ms: number;
  white_ms: number;
  running?: Colour;
  waits_ms: number;
}

export interface RoomNotice {
  scene?: RoomScene;
  refusal?: RoomRefusal;
}

export type RoomOffer = 'draw' | 'take_back' | 'rematch';

export interface RoomProposal {
  offer: RoomOffer;
  by: Colour;
}

export type RoomRefusal = 'bad_message' | 'no_room' | 'not_a_player' | 'not_now' | 'late' | 'too_fast' | 'too_many_rooms' | 'too_many_connections' | 'host_full' | 'not_saved';

export interface RoomRequest {
  type: RoomVerb;
  token?: string;
  name?: string;
  terms?: RoomTerms;
  stage?: number;
  square?: Square;
  offer?: RoomOffer;
}

export interface RoomScene {
  sheet: FriendSheet;
  stage: number;
  you?: Colour;
  waiting: boolean;
  helped: boolean;
  present: Colour[];
  watchers: number;
  clocks?: RoomClocks;
  proposal?: RoomProposal;
  may_offer: RoomOffer[];
}

export interface RoomTerms {
  colour: Colour;
  rules: Rules;
  seconds: number;
  increment: number;
}

export type RoomVerb = 'enter' | 'name' | 'move' | 'resign' | 'offer' | 'accept' | 'decline' | 'ping';

export type Rules = 'othello' | 'reversi' | 'anti';

export interface RunRequest {
  seed: number;
  solved: number;
  missed: number;
  elapsed_ms: number;
}

export interface RunStep {
  puzzle?: string;
  best: number;
  seconds: number;
  misses_allowed: number;
}

export interface SaveReceipt {
  id: number;
  token: string;
}

export interface SaveRequest {
  id?: number;
  token?: string;
  game: Game;
  details?: GameDetails;
}

export interface SavedGame {
  view: GameView;
  details: GameDetails;
}

export interface Scene {
  task: string;
  start: Position;
  lead_in: Move[];
  rules: Rules;
  marked: Square[];
  shows_legal_moves: boolean;
  has_task: boolean;
  needs_engine: boolean;
  counts: number[];
}

export interface ScoredMove {
  move: Move;
  score: number;
  basis: Basis;
  line: Move[];
}

export interface SearchRequest {
  filter?: GameFilter;
  deleted?: boolean;
  skip?: number;
  limit?: number;
}

export interface Seat {
  name?: string;
  level?: number;
}

export interface Settings {
  values: Record<string, Json>;
}

export interface SettingsChange {
  values: Record<string, Json>;
  merge?: boolean;
}

export interface SideRequest {
  black: string;
  white: string;
}

export interface SideTotals {
  loss: number;
  exact_loss: number;
  inaccuracies: number;
  mistakes: number;
  blunders: number;
  accuracy: Accuracy;
}

export interface Slip {
  number: number;
  position: Position;
  played: Square;
  loss: number;
  idea?: string;
}

export type Square = `${'a' | 'b' | 'c' | 'd' | 'e' | 'f' | 'g' | 'h'}${1 | 2 | 3 | 4 | 5 | 6 | 7 | 8}`;

export interface SquareMark {
  square: Square;
  shape: MarkShape;
  label?: string;
}

export interface StepRequest {
  game: Game;
  player?: Colour;
}

export interface Stepped {
  table: Table;
  change: MatchChange;
  illegal?: Illegal;
}

export interface Subject {
  kind: SubjectKind;
  name?: string;
  step?: number;
  mistake?: Mistake;
  best?: Square;
  player?: Colour;
  position?: Position;
  line?: Move[];
  prepared?: Square[][];
}

export type SubjectKind = 'lesson' | 'puzzle' | 'drill' | 'card' | 'retry' | 'line' | 'count' | 'best_line' | 'ending' | 'sprint';

export interface SuggestedLevel {
  level: number;
  beaten: number[];
}

export type Symmetry = 'identity' | 'mirror_columns' | 'mirror_rows' | 'half_turn' | 'transpose' | 'turn_anticlockwise' | 'turn_clockwise' | 'anti_transpose';

export interface Table {
  match: Match;
  view: GameView;
  turn: Turn;
  person?: Colour;
  winner?: Colour;
  resigner?: Colour;
  on_the_clock?: Colour;
  begun: boolean;
  can_undo: boolean;
  can_redo: boolean;
  allows_coach: boolean;
  keeping: Keeping;
  details: GameDetails;
  first_token: string;
}

export interface Tally {
  games: number;
  black_wins: number;
  white_wins: number;
  draws: number;
}

export type TestCount = 'replies' | 'frontier' | 'flips';

export type TestKind = 'reply' | 'flip' | 'only-move' | 'count' | 'proof';

export interface Text {
  text: string;
}

export interface TodaysPlan {
  cards_due: number;
  black_lines_due: number;
  white_lines_due: number;
  puzzle: string;
  puzzle_done: boolean;
  lesson?: LessonLink;
  weakness?: string;
  level: number;
  run_of_days: number;
  has_trained: boolean;
  has_games: boolean;
}

export type TryResult = 'illegal' | 'wrong' | 'right' | 'solved';

export type Turn = 'person' | 'computer' | 'pass' | 'warned' | 'over';

export interface TurnRequest {
  game: Game;
  symmetry: Symmetry;
}

export interface Uncovered {
  line: Move[];
  games: number;
}

export interface UndeleteRequest {
  ids?: number[];
  all?: boolean;
  last?: boolean;
}

export type Verdict = 'forced' | 'best' | 'good' | 'inaccuracy' | 'mistake' | 'blunder';

export interface Weakness {
  name: string;
  title: string;
  count: number;
  lesson: string;
  lesson_title: string;
}

export type Winner = 'unknown' | 'black' | 'white' | 'draw';

export interface WriteRequest {
  game: Game;
  details?: GameDetails;
  format: Format;
}

export interface WrittenGame {
  text: string;
  warning?: string;
}
