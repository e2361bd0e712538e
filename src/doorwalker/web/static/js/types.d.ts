// What the server sends and accepts. Written by `python -m tools.page_types`: do not edit.

interface AbilityView {
  name: string;
  energy: number;
  text: (string | Term)[];
  used: boolean;
  meterCosts: Record<string, number>;
  limit: number;
  usesLeft: number;
}

interface Acceptance {
  entering?: string | null;
}

interface Act {
  revision: number;
  action: Play | Discard | Activate | Choose | EndTurn;
  cardsKey?: string | null;
}

interface Activate {
  kind: "Activate";
  ability: number;
}

interface AddedWorld {
  file: string;
  title: string | null;
  ladder: string | null;
  isJourney: boolean;
}

interface AmbienceView {
  drones: number[];
  wind: number;
}

interface Arrival {
  boon: Rest | RemoveCard | TakeKeepsake;
  hp: number;
  maxHp: number;
}

interface AtRevision {
  revision: number;
}

interface Badge {
  name: string;
  value: number;
  applied: number;
}

interface BoardView {
  name: string;
  hazards: Face[];
  cards: Face[];
  then: string | null;
}

interface CardArt {
  inset: string | null;
  front: string | null;
}

interface Change {
  id: number;
  fate: "cleared" | "destroyed" | "discarded" | null;
  progress: number;
  cost: number;
  keywords: Record<string, number>;
  hooks: string[];
  turnsDown: boolean;
}

interface Choose {
  kind: "Choose";
  option: number | null;
}

interface Chronicle {
  runs: RunBrief[];
  total: number;
  page: number;
  pages: number;
  wins: number;
  streak: number;
  bestStreak: number;
  rates: Rate[];
}

interface CodeView {
  title: string;
  world: string;
  tier: number;
  deck: string;
  seed: string;
}

interface Compendium {
  cards: Record<string, Face>;
  keywords: Record<string, KeywordEntry>;
  terms: Record<string, Entry>;
  pools: Record<string, string[]>;
  modifiers: ModifierView[];
  rules: Entry[];
  deck: string[];
  acts: string[][];
  meters: Record<string, KeywordEntry>;
  families: Record<string, KeywordEntry>;
  keepsakes: Record<string, ModifierView>;
  inReach: string[];
}

interface Cross {
  kind: "Cross";
  carry: string[];
  boon: Rest | RemoveCard | TakeKeepsake;
  world?: string | null;
}

interface Crossed {
  carried: string[];
  left: string[];
  boon: string;
}

interface Crossing {
  revision: number;
  decision: Cross;
}

interface Daily {
  date: string;
  world: string;
  seed: string;
  keepsake: KeepsakeView;
  code: string | null;
  result: string | null;
  runId: string | null;
}

interface DeckView {
  id: string;
  name: string;
  about: string;
  cards: Record<string, number>;
  earnedBy: number;
  open: boolean;
}

interface Discard {
  kind: "Discard";
  card: number;
}

interface Earned {
  kind: "deck" | "feat" | "keepsake" | "tier";
  name: string;
  about: string;
}

interface EarnedKeepsake {
  keepsake: KeepsakeView;
  earnedBy: number;
  open: boolean;
}

interface EndTurn {
  kind: "EndTurn";
}

interface EndingView {
  title: string;
  words: string;
  picture: string | null;
}

interface Entry {
  title: string;
  text: string;
}

interface Face {
  name: string;
  kind: "hazard" | "player";
  role: string;
  cost: number;
  printed: number;
  taxes: Tax[];
  keywords: Badge[];
  rules: Rule[];
  flavor: string;
  spendsAll: boolean;
  meterCosts: Record<string, number>;
  family: string | null;
  upgrade: string | null;
  upgraded: boolean;
  faceDown: boolean;
}

interface FamilyCount {
  name: string;
  count: number;
  goal: number | null;
}

interface FeatView {
  id: string;
  name: string;
  about: string;
  world: string | null;
  earned: string | null;
}

interface Filter {
  world?: string | null;
  mode?: "daily" | "journey" | "world" | null;
  tier?: number | null;
  status?: "abandoned" | "lost" | "won" | null;
  page?: number;
}

interface HandCard {
  id: number;
  face: Face;
  progress: number;
  discard: Price | null;
  first: boolean;
  branches: ((string | Term)[])[];
  unplayable: string | null;
  created: boolean;
}

interface Hint {
  revision: number;
  action: Play | Discard | Activate | Choose | EndTurn;
  then: ((string | Term)[])[];
}

interface Home {
  contentVersion: number;
  problems: string[];
  worlds: WorldView[];
  journey: JourneyView | null;
  journeys: JourneyView[];
  daily: Daily;
  tiers: ModifierView[];
  decks: DeckView[];
  feats: FeatView[];
  runs: RunBrief[];
  settings: Settings;
  taught: string[];
  notices: Record<string, KnownNotice>;
  messages: string[];
  openRun: string | null;
  nextKeepsakeAt: number | null;
  earnedKeepsakes: EarnedKeepsake[];
}

interface Interlude {
  next: WorldView;
  carry: number;
  gained: string[];
  deck: string[];
  hp: number;
  maxHp: number;
  rest: ModifierView;
  keepsakes: KeepsakeView[];
  pressure: ModifierView[];
  arrivals: Arrival[];
  ahead: WorldAhead[];
  trim: Trim | null;
}

interface JourneyView {
  tier: number;
  wins: number;
  runs: number;
  title: string;
  story: string;
  openers: string[];
  finale: string | null;
  id: string;
  ladder: string;
  tagline: string;
  paragraphs: string[];
  emblem: string | null;
  notice: string | null;
  stages: string[][];
}

interface KeepsakeView {
  name: string;
  flavor: string;
  picture: string | null;
  text: ((string | Term)[])[];
  id: string;
}

interface KeywordCount {
  name: string;
  inHand: number;
  cards: number;
}

interface KeywordEntry {
  title: string;
  text: string;
  icon: string;
  color: string;
  persistent: boolean;
  addsUp: boolean;
}

interface KnownNotice {
  id: string;
  paragraphs: string[];
  resources: ResourceView[];
  seen: boolean;
  title: string;
}

interface LegRecap {
  leg: number;
  title: string;
  emblem: string | null;
  status: "abandoned" | "lost" | "playing" | "won";
  turns: number;
  hp: number;
  gained: string[];
  scene: SceneView | null;
  crossed: Crossed | null;
}

interface Lessons {
  ids?: string[];
  reset?: boolean;
}

interface Line {
  source: string | null;
  text: (string | Term)[];
  minor: boolean;
}

interface LinkView {
  label: string;
  url: string;
}

interface Log {
  beats: Beat[];
  lostPast: string | null;
}

interface Look {
  intrusionHue: string;
  palette: Record<string, string>;
  frame: Record<string, string>;
  backdrop: string | null;
  overlay: string | null;
  cardfront: string | null;
  intrusion: number;
  saturation: number;
}

interface Merged {
  added: number;
  kept: number;
}

interface MeterView {
  name: string;
  value: number;
  goal: number | null;
  since: number;
  goalIsPick: boolean;
  most: number;
}

interface ModifierView {
  name: string;
  flavor: string;
  picture: string | null;
  text: ((string | Term)[])[];
}

interface Move {
  action: Play | Discard | Activate | Choose | EndTurn;
  preview: Preview | null;
}

interface NewRun {
  world?: string | null;
  journey?: string | null;
  daily?: boolean;
  code?: string | null;
  again?: string | null;
  seed?: string | number | null;
  tier?: number | null;
  deck?: string | null;
  newSeed?: boolean;
  day?: string | null;
  journeyId?: string | null;
}

interface NextHand {
  held: number;
  hazards: [number, number];
  cards: [number, number];
}

interface NoticeView {
  id: string;
  paragraphs: string[];
  resources: ResourceView[];
  title: string;
}

interface Option {
  text: (string | Term)[];
  card: string | null;
  faces: Face[];
  cardId: number | null;
  keepsake: string | null;
}

interface Pile {
  size: number;
  onTop: string[];
  rest: [string, number][];
  atBottom: string[];
  faceDown: number;
}

interface Play {
  kind: "Play";
  card: number;
  target?: number | null;
  branch?: number | null;
  cards?: number[];
}

interface Preview {
  title: (string | Term)[];
  lines: Line[];
  later: Line[];
  changes: Change[];
  unknown: boolean;
  hp: number;
  hpSpan: [number, number];
  energy: number;
  verdict: "lethal" | "overwhelmed" | "refused" | "risky" | "wins" | null;
  nextHand: NextHand | null;
  upgraded: string[];
  afterOffer: Line[];
}

interface Price {
  energy: number;
  hp: number;
  totalHp: number;
  mostHp: number;
}

interface Pulse {
  contentVersion: number;
  problems: string[];
}

interface Question {
  prompt: string;
  source: string | null;
  sourceId: number | null;
  options: Option[];
}

interface Rate {
  world: string;
  title: string;
  tier: number;
  runs: number;
  wins: number;
}

interface Recap {
  legs: LegRecap[];
  ending: SceneView | null;
  deck: string[];
  habits: string[];
  keepsakes: KeepsakeView[];
}

interface RemoveCard {
  kind: "RemoveCard";
  name: string;
}

interface ResourceView {
  links: LinkView[];
  what: string;
  where: string;
}

interface Rest {
  kind: "Rest";
}

interface Rule {
  when: "onCleared" | "onDiscarded" | "onDraw" | "onEndOfTurn" | "onPartialClear" | "effect" | "faceDown" | "persistent" | "standing";
  label: string;
  text: (string | Term)[];
  dormant: boolean;
}

interface RuleView {
  name: string;
  isCard: boolean;
  until: string;
  text: ((string | Term)[])[];
}

interface RunBrief {
  id: string;
  mode: "daily" | "journey" | "scenario" | "world";
  world: string;
  title: string;
  leg: number;
  legs: number;
  tier: number;
  deck: string;
  seed: string;
  code: string | null;
  day: string | null;
  edition: number;
  status: "abandoned" | "lost" | "playing" | "won";
  turn: number;
  hp: number;
  started: string;
  finished: string | null;
  ending: string | null;
  played: string;
  route: string[];
  journey: string | null;
  hasStory: boolean;
}

interface RunView {
  id: string;
  mode: "daily" | "journey" | "scenario" | "world";
  world: string;
  title: string;
  leg: number;
  legs: number;
  tier: number;
  deck: string;
  seed: string;
  code: string | null;
  day: string | null;
  edition: number;
  status: "abandoned" | "lost" | "playing" | "won";
  turn: number;
  hp: number;
  started: string;
  finished: string | null;
  ending: string | null;
  played: string;
  route: string[];
  journey: string | null;
  hasStory: boolean;
  revision: number;
  worldView: WorldView;
  compendium: Compendium;
  art: Record<string, CardArt>;
  cardsKey: string;
  earned: Earned[];
  outdated: boolean;
  notice: NoticeView | null;
  table: Table | null;
  beats: Beat[];
  canUndo: boolean;
  interlude: Interlude | null;
  summary: Summary | null;
  step: number | null;
  steps: number | null;
  lostPast: string | null;
  crossed: Crossed | null;
  recap: Recap | null;
}

interface SceneView {
  title: string;
  words: string[];
  picture: string | null;
}

interface Settings {
  volume: number;
  speed: number;
  reducedMotion: boolean;
  textSize: number;
}

interface ShadowPart {
  name: string;
  cleared: boolean;
}

interface ShadowView {
  name: string;
  about: string;
  parts: ShadowPart[];
}

interface Summary {
  cause: (string | Term)[];
  margin: (string | Term)[];
  maxHp: number;
  turns: TurnPoint[];
  gained: string[];
  ending: string | null;
}

interface Table {
  status: "lost" | "playing" | "won";
  turn: number;
  collapseTurn: number;
  act: number;
  actNames: string[];
  stage: "acts" | "door" | "walker";
  hp: number;
  maxHp: number;
  energy: number;
  maxEnergy: number;
  brace: number;
  guard: number;
  progressDealt: number;
  handSize: number;
  hand: HandCard[];
  piles: Record<string, Pile>;
  waiting: ((string | Term)[])[];
  choice: Question | null;
  moves: Move[];
  meters: MeterView[];
  families: FamilyCount[];
  rules: RuleView[];
  keepsakes: string[];
  aside: string[];
  shadow: ShadowView | null;
  clears: number;
  board: BoardView | null;
  abilities: AbilityView[];
  borne: KeywordCount[];
  progressKept: number;
  bringsDoor: string | null;
}

interface TakeKeepsake {
  kind: "TakeKeepsake";
  keepsake: string;
}

interface Tax {
  label: string;
  amount: number;
  causedBy: number[];
  cause: string;
}

interface Term {
  kind: string;
  label: string;
  ref?: string;
}

interface Trim {
  starters: string[];
  makeUp: string[];
  habits: string[];
  keepsakes: KeepsakeView[];
}

interface TurnPoint {
  turn: number;
  hp: number;
  act: number;
}

interface WorldAhead {
  world: WorldView;
  visited: boolean;
  pressure: ModifierView[];
  arrivals: Arrival[];
}

interface WorldCards {
  world: WorldView;
  compendium: Compendium;
  art: Record<string, CardArt>;
  notice: NoticeView | null;
}

interface WorldView {
  tier: number;
  wins: number;
  runs: number;
  id: string;
  title: string;
  tagline: string;
  verb: string | null;
  story: string[];
  help: string[];
  victory: string;
  defeat: string;
  notice: string | null;
  actNames: string[];
  looks: Look[];
  endings: Record<string, EndingView>;
  ambience: AmbienceView;
  emblem: string | null;
}
