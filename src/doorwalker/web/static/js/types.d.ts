// The shapes that the server sends; docs/http.md describes the routes.

interface Term { kind: string; label: string; ref?: string }
type Words = (string | Term)[];

interface Rule { when: string; label: string; text: Words; dormant: boolean }
interface Badge { name: string; value: number; applied: number }
interface Tax { label: string; amount: number; causedBy: number[] }
interface Face {
  name: string; kind: "hazard" | "player"; role: string; cost: number; printed: number;
  taxes: Tax[]; keywords: Badge[]; rules: Rule[]; flavor: string;
}
interface Entry { title: string; text: string }
interface KeywordEntry extends Entry { icon: string; color: string; persistent: boolean }
interface Modifier { id?: string; name: string; flavor: string; picture: string | null; text: Words[] }
interface Compendium {
  cards: Record<string, Face>; keywords: Record<string, KeywordEntry>; terms: Record<string, Entry>;
  pools: Record<string, string[]>; modifiers: Modifier[]; rules: Entry[]; deck: string[]; acts: string[][];
}
interface Book { compendium: Compendium; art: Record<string, { inset: string | null; front: string | null }> }

interface HandCard {
  id: number; face: Face; progress: number; discard: { energy: number; hp: number } | null;
  first: boolean; branches: Words[]; unplayable: string | null;
}
interface Action {
  kind: "Play" | "Discard" | "Choose" | "EndTurn";
  card?: number; target?: number; branch?: number; cards?: number[]; option?: number | null;
}
interface Line { source: string | null; text: Words; minor: boolean }
interface Change {
  id: number; fate: string | null; progress: number; cost: number; keywords: Record<string, number>; hooks: string[];
}
type Span = [number, number];
interface NextHand { held: number; hazards: Span; cards: Span }
interface Preview {
  title: Words; lines: Line[]; later: Line[]; changes: Change[]; unknown: boolean;
  hp: number; hpSpan: Span; energy: number; verdict: string | null; nextHand: NextHand | null;
}
interface Move { action: Action; preview: Preview | null }
interface Pile { size: number; onTop: string[]; rest: [string, number][] }
interface Question {
  prompt: string; source: string | null; sourceId: number | null; options: { text: Words; card: string | null }[];
}
interface Table {
  status: string; turn: number; collapseTurn: number; act: number; actNames: string[]; stage: string;
  hp: number; maxHp: number; energy: number; maxEnergy: number; brace: number; guard: number; progressDealt: number;
  handSize: number; hand: HandCard[]; piles: Record<string, Pile>; waiting: Words[]; choice: Question | null; moves: Move[];
}
interface Beat {
  kind: string; text: Words; source: string | null; sourceId?: number; card?: string; cardId?: number;
  amount?: number; keyword?: string; act?: number; turn?: number; status?: string; dest?: string; alreadyHeld?: boolean;
}

interface Look {
  intrusionHue: string; palette: { sky: string; ground: string; paper: string; accent: string };
  frame: { band: string; edge: string }; backdrop: string | null; overlay: string | null; cardfront: string | null;
  intrusion: number; saturation: number;
}
interface Ambience { drones: number[]; wind: number }
interface World {
  id: string; title: string; tagline: string; verb: string | null; story: string[]; help: string[];
  victory: string; defeat: string; notice: string | null; actNames: string[]; tier: number; wins: number; runs: number;
  looks: Look[]; ambience: Ambience;
}
interface Notice {
  id?: string; title: string; paragraphs: string[];
  resources: { where: string; what: string; links?: { label: string; url: string }[] }[];
}
interface RunBrief {
  id: string; mode: string; world: string; title: string; leg: number; legs: number; tier: number; deck: string;
  seed: string; code: string | null; status: string; turn: number; hp: number;
  started: string; finished: string | null; ending: string | null;
}
interface Summary {
  cause: Words; margin: Words; maxHp: number; turns: { turn: number; hp: number; act: number }[]; gained: string[];
}
interface Interlude {
  next: World; carry: number; gained: string[]; deck: string[]; hp: number; maxHp: number;
  rest: Modifier; keepsakes: Modifier[]; pressure: Modifier[];
}
interface Earned { kind: string; name: string; about: string }
interface Run extends RunBrief, Book {
  revision: number; worldView: World; table: Table | null; beats: Beat[]; canUndo: boolean; notice: Notice | null;
  interlude: Interlude | null; summary: Summary | null; earned: Earned[]; outdated: boolean; lostPast: string | null;
}
interface RunAtTable extends Run { table: Table }
interface Replay extends RunAtTable { step: number; steps: number }

interface Settings { volume: number; speed: number; reducedMotion: boolean; textSize: number }
interface Deck { id: string; name: string; about: string; cards: Record<string, number>; earnedBy: number; open: boolean }
interface Feat { id: string; name: string; about: string; earned: string | null }
interface Pulse { contentVersion: number; problems: string[] }
interface Home extends Pulse {
  worlds: World[]; tiers: Modifier[]; decks: Deck[]; feats: Feat[]; runs: RunBrief[]; settings: Settings;
  journey: { title: string; story: string; openers: string[]; finale: string; tier: number; wins: number };
  daily: { date: string; world: string; seed: string; keepsake: Modifier; code: string; result: string | null; runId: string | null };
  taught: string[]; notices: Record<string, Notice>; messages: string[]; openRun: string | null;
}
interface Chronicle {
  runs: RunBrief[]; total: number; page: number; pages: number; wins: number; streak: number; bestStreak: number;
  rates: { world: string; title: string; tier: number; runs: number; wins: number }[];
}

type Child = Node | string | number | false | null | undefined | Child[];
