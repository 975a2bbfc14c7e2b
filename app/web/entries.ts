// The types of the entries in entries.h, and of the library's enums.

type Flag = 0 | 1;

export enum Direction {
  Up,
  Down,
  Left,
  Right,
}
export enum Errand {
  None,
  Hint,
  ShowMe,
  Verdict,
  Review,
  Replay,
}
export enum Fate {
  Searching,
  Found,
  Fainted,
}
export enum Brush {
  PlantTree,
  FellTree,
  PutBotanist,
  PutFlower,
}
export enum Need {
  Botanist = 1,
  Flower = 2,
  Water = 4,
}
export enum Ground {
  Known = 1,
  InSight = 2,
  Trodden = 4,
  OnRoute = 8,
  Tree = 16,
  Flower = 32,
}

export enum Limit {
  BoardSide = 32,
  Colours = 9,
  Level = 1000,
  MapSide = 4096,
  Water = 1000000000,
  FileBytes = 268435456,
}

export interface KeptGame {
  name: string;
  label: string;
  progress: string;
  time: number;
  isOver: Flag;
  /** 0 unless it is a level of the forest. */
  level: number;
}

/** At most 32 x 32, row by row: colours, with -1 for a blank, or bytes of `Ground`. */
export interface Picture {
  rows: number;
  cols: number;
  cells: number[];
}

export interface Preset {
  title: string;
  sentence: string;
  rules: string;
  colours: number;
  rows: number;
  cols: number;
}

export interface HighScore {
  points: number;
  date: number;
  isHelped: Flag;
  isOwn: Flag;
}

export interface ScoreTable {
  label: string;
  isCurrent: Flag;
  scores: HighScore[];
}

export interface Position {
  /** Of its save. */
  name: string;
  rules: string;
  rows: number;
  cols: number;
  colours: number;
  /** An index into the presets, its title, and what a new player should know of its scoring. */
  preset: number;
  title: string;
  lesson: string;
  /** The bonus, the penalty and the ways of the columns, where these rules have any. */
  specialRules: string;
  /** Of these rules, in one sentence. */
  aim: string;
  deal?: { seed: string; colours: number; isClearable: Flag };
  score: number;
  left: number;
  moves: number;
  undone: number;
  isOver: Flag;
  isHelped: Flag;
  /** A review or the solver's game would now mark this board as helped. */
  wouldMark: Flag;
  isNewBest: Flag;
  /** Once it is over, how good the score is; otherwise "". */
  praise: string;
  /** A group has just been popped. */
  isMove: Flag;
  /** Row by row. The colour is -1 for a blank, and `from` is -1 except after a move. */
  cells: [colour: number, from: number][];
  /** Colours, from the floor up. */
  nextColumn: number[];
  scores: HighScore[];
  errand: Errand;
  aimsToClear: Flag;
  question?: string;
  questionNumber: number;
  seconds: number;
  /** A cell, or -1. */
  advice: number;
  /** Why the advice is good although it scores nothing; otherwise "". */
  reason: string;
  mistake?: { rank: number; count: number; played: number; better: number; text: string };
  verdict?: { score: number; isProved: Flag };
}

export interface Group {
  canPop: Flag;
  points: number;
  cells: number[];
}

export interface Scene {
  name: string;
  rows: number;
  cols: number;
  /** Of the cells, a byte of `Ground` each. */
  address: number;
  row: number;
  col: number;
  bottle: number;
  steps: number;
  shortest: number;
  level: number;
  seed: string;
  fate: Fate;
  cry: string;
  /** A set of `Need`s. */
  lacks: number;
  isHelped: Flag;
  canUndo: Flag;
  /** Of what he has smelt, 16 bits a cell; 0 out of the fog. */
  scentAddress: number;
  scent: number;
  /** The flower is more than `scentNear` and at most `scentFar` cells away, in a straight line. */
  scentNear: number;
  scentFar: number;
  isWaterLow: Flag;
  stars: number;
  bestStars: number;
  isNewBest: Flag;
  /** "" unless a level is won. */
  starsNote: string;
  /** Showing the map now would cost this level its stars. */
  wouldSpoil: Flag;
  advice: string;
  outcome: string;
  goOn: string;
}

export interface Text {
  text: string;
}

/** A text or a file goes through web_input, and the other arguments directly. */
export interface Entries {
  set_title(title: string): null;

  shelf_open(seed: bigint): null;
  shelf_list(isForest: boolean): KeptGame[];
  shelf_picture(name: string): Picture;
  shelf_delete(name: string): null;

  bubbles_presets(): Preset[];
  bubbles_deal(
    rules: string,
    seed: bigint,
    rows: number,
    cols: number,
    colours: number,
    isClearable: boolean,
    resumes: boolean,
  ): Position;
  /** Of a set, the board of that number, from 1; 0 where none has been chosen. */
  bubbles_open(
    file: Uint8Array,
    number: number,
    resumes: boolean,
  ): Position | { boards: number; doubt: string };
  bubbles_resume(name: string): Position;
  bubbles_play(cell: number): Position;
  bubbles_undo(): Position;
  bubbles_redo(): Position;
  bubbles_restart(): Position;
  bubbles_aim(clears: boolean): Position;
  bubbles_ask(errand: Errand): Position;
  /** An empty answer says that the solver failed. */
  bubbles_answer(answer: string): Position;
  bubbles_show_next(): Position;
  bubbles_show_mistake(rank: number): Position;
  bubbles_play_from_here(): Position;
  bubbles_stop(): Position;
  bubbles_group(cell: number): Group;
  /** The present game's comes first, even if it is empty. */
  bubbles_score_tables(): ScoreTable[];
  bubbles_record(isStart: boolean): Text;
  bubbles_think(question: string): Text;

  forest_walkers(): { name: string; description: string }[];
  forest_level(seed: bigint, level: number, resumes: boolean): Scene;
  /** From 1 up to the one reached. */
  forest_levels(): { level: number; stars: number }[];
  /** Goes on with its latest unfinished game, or starts one. Level 0 is the one reached. */
  forest_go_to_level(level: number): Scene;
  forest_open(file: Uint8Array, resumes: boolean): Scene;
  forest_empty(rows: number, cols: number): Scene;
  forest_resume(name: string): Scene;
  /** Whether it is a map with a botanist and a flower. It changes nothing. */
  forest_recognise(file: Uint8Array): boolean;
  forest_play(): Scene;
  forest_step(way: Direction): Scene;
  forest_restart(): Scene;
  forest_go_on(): Scene;
  forest_record(): Text;
  /** The map, or nothing where its seed gives it. */
  forest_share(): Text;
  forest_watch(walker: number, seed: bigint): Scene;
  forest_walk_on(steps: number): Scene;
  forest_survey(): Scene;
  forest_brush(row: number, col: number): Brush;
  forest_paint(brush: Brush, row: number, col: number, toRow: number, toCol: number): Scene;
  forest_set_water(water: number): Scene;
  forest_resize(rows: number, cols: number): Scene;
  forest_clear(): Scene;
  forest_end_stroke(): Scene;
  forest_undo_stroke(): Scene;
  forest_csv(): Text;
  forest_odds(map: string): Text;
}
