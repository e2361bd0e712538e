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

type Child = Node | string | number | false | null | undefined | Child[];
