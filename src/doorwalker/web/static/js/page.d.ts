// The page's own types, and names for parts of those in types.d.ts.

type Words = (string | Term)[];
type Span = [number, number];
type Action = Move["action"];
type Book = Pick<RunView, "compendium" | "art">;
type RunAtTable = RunView & { table: Table };

/** An event. The server sends each with its own fields; these are the ones that the page reads. */
interface Beat {
  kind: string;
  text: Words;
  source: string | null;
  sourceId?: number;
  card?: string;
  cardId?: number;
  amount?: number;
  keyword?: string;
  act?: number;
  turn?: number;
  status?: string;
  dest?: string;
  alreadyHeld?: boolean;
  meter?: string;
  until?: string;
  option?: number | null;
  family?: string | null;
  keepsake?: string;
  why?: string;
}

/** A site shows the worlds before the game has loaded, and cannot know the daily run until then. */
type EarlyHome = Omit<Home, "daily"> & { daily: Daily | null };

/** A call's result or, if not `ok`, its refusal. */
interface Reply {
  ok: boolean;
  json: string;
}

/** Where the game runs. */
interface Host {
  /** `given` is a JSON list of arguments, or a file. */
  send(name: string, given: string | Blob): Promise<Reply>;
  /** Called once the first screen is up, to `refresh` it whenever it goes out of date. */
  watch(shown: Pulse, refresh: () => void): void;
  /** The address at which anybody can open this game, if there is one. */
  address?: string;
  /** The last line of the first screen. */
  footer?(): Child;
}

type Child = Node | string | number | false | null | undefined | Child[];
