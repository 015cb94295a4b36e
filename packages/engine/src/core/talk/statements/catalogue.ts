/** What can be asked by Truthtrance or promised in a deal (CARD-19 to CARD-24). Modules add their own statements. */
import { z } from 'zod';
import type { LocationId } from '../../../data/board.js';
import { CARD_CLASSES } from '../../../data/cards.js';
import type { FactionId } from '../../../data/factions.js';
import { LEADER_IDS } from '../../../data/leaders.js';
import type { NumberRange } from '../../../kernel/domain.js';
import {
  collection,
  query,
  type Play,
  type RuleModule,
  type Sampling,
  type SeatView,
  type TableView,
} from '../../../kernel/index.js';
import { cardId, count, factionId, shape, spiceCardId, territoryId } from '../../../state/atoms.js';
import type { PlanFields } from '../../battle/plan.js';

/** Everything that a statement can name. `kind` is any other word, such as a kind of token. */
const blanks = shape({
  faction: factionId,
  leader: z.enum([...LEADER_IDS, 'cheap-hero', 'cheap-hero-traitor']),
  card: cardId,
  class: z.enum(CARD_CLASSES),
  spiceCard: spiceCardId,
  territory: territoryId,
  kind: z.string().max(40),
  amount: z.number().min(0).multipleOf(0.5),
  upTo: count,
});
export type Blanks = z.infer<typeof blanks>;
export type Blank = keyof Blanks;

/** It has just the blanks that its kind lists. */
export const statement = blanks.partial().extend({ id: z.string(), not: z.boolean() });
/** One thing said of a faction: the `id` of its kind, and the blanks that the kind has. */
export type Statement = z.infer<typeof statement>;

export const question = shape({ statements: z.array(statement).min(1).max(2), join: z.enum(['and', 'or']) });
/** One statement, or two joined: what Truthtrance asks, or a promise says. */
export type Question = z.infer<typeof question>;

export type Candidates<B extends Blank> = Blanks[B] extends number ? NumberRange : readonly Blanks[B][];

interface Common<B extends Blank> {
  id: string;
  /** Whether it can be said of this faction now, on public facts. Default: always. */
  askable?(reader: TableView, seat: FactionId): boolean;
  /** The values of each blank, given those before it. None may be empty while the statement is askable. */
  blanks: { [Each in B]: (view: SeatView, seat: FactionId, earlier: Partial<Blanks>) => Candidates<Each> };
  /** Follows "it" if true, as in "holds the Lasgun", and if false, as in "does not hold the Lasgun". */
  words(said: Pick<Blanks, B>, truth: boolean): string;
  /** Records what everyone now knows for certain. */
  learn?(game: Play, seat: FactionId, said: Pick<Blanks, B>, truth: boolean): void;
  /**
   * Changes a guess in a sampled world so that the statement is more likely to have this truth. It is called again until
   * it has, so a random new guess will do. It must leave alone whatever `sampling.view` knows.
   */
  arrange?(sampling: Sampling, seat: FactionId, said: Pick<Blanks, B>, truth: boolean): void;
}

export interface FactKind<B extends Blank = Blank> extends Common<B> {
  isTrue(game: Play, seat: FactionId, said: Pick<Blanks, B>): boolean;
  /** Public facts that change whenever the statement could lose this truth. Default: it never could. */
  basis?(reader: TableView, seat: FactionId, said: Pick<Blanks, B>, truth: boolean): string | number;
}

/** A decision as far as it has been filled in. A `to` of null is no shipment or move at all. */
export interface Deeds {
  plan: Partial<PlanFields> & Record<string, unknown>;
  shipment: { to: LocationId | null | undefined; forces: number | undefined };
  move: { to: LocationId | null };
}
export type PromiseGroup = keyof Deeds;

/** Undefined while the fields that settle it are still open. */
export type Truth = boolean | undefined;

export interface PromiseKind<Group extends PromiseGroup = PromiseGroup, B extends Blank = Blank> extends Common<B> {
  isTrueOf(deed: Deeds[Group], said: Pick<Blanks, B>, view: SeatView): Truth;
}

export type StatementKind = (FactKind & { group: 'fact' }) | (PromiseKind & { group: PromiseGroup });

export const statementKinds = collection<StatementKind>('statements');

/** DISC-25: the cards that would serve this seat as a Truthtrance, whether or not it holds them. */
export const playsAsTruthtrance = query<readonly Blanks['card'][], FactionId>('plays-as-truthtrance').inOrder(
  'DISC-25',
);

/** Adds a statement of CARD-20 to every game that the module is in. */
export function addFact<B extends Blank>(module: RuleModule, kind: FactKind<B>): void {
  module.contribute(statementKinds, { ...(kind as FactKind), group: 'fact' });
}

/** Adds a statement of CARD-24 to every game that the module is in. */
export function addPromise<Group extends PromiseGroup, B extends Blank>(
  module: RuleModule,
  group: Group,
  kind: PromiseKind<Group, B>,
): void {
  module.contribute(statementKinds, { ...(kind as PromiseKind), group });
}

export function kindOf(reader: TableView, id: string): StatementKind {
  for (const kind of statementKinds(reader)) if (kind.id === id) return kind;
  throw new Error(`There is no statement "${id}"`);
}

export const groupOf = (reader: TableView, { statements }: Question): StatementKind['group'] =>
  kindOf(reader, statements[0]?.id ?? '').group;

/** A kind reads only the blanks that it lists, and its statements have those. */
export const blanksOf = (said: Statement): Blanks => said as Blanks;

export const alone = (said: Statement): Question => ({ statements: [said], join: 'and' });

/** `truthOf` judges a statement before any "not". */
export function evaluate({ statements, join }: Question, truthOf: (said: Statement) => Truth): Truth {
  const decisive = join === 'or';
  let open = false;
  for (const said of statements) {
    const truth = truthOf(said);
    if (truth === undefined) open = true;
    else if ((truth !== said.not) === decisive) return decisive;
  }
  return open ? undefined : !decisive;
}

/** The truth of a statement, before its "not", that speaks for this answer to its question. */
export const truthFor = (said: Statement, answer: boolean): boolean => answer !== said.not;

/** Whether the answer settles each statement by itself, as a yes to "and" does. */
const settlesEach = ({ statements, join }: Question, answer: boolean): boolean =>
  statements.length === 1 || answer === (join === 'and');

export function learnFrom(game: Play, seat: FactionId, asked: Question, answer: boolean): void {
  if (!settlesEach(asked, answer)) return;
  for (const said of asked.statements)
    kindOf(game, said.id).learn?.(game, seat, blanksOf(said), truthFor(said, answer));
}

/** What is so if the question has this answer, in words that follow "it". */
export function answerWords(reader: TableView, asked: Question, answer = true): string {
  return asked.statements
    .map((said) => kindOf(reader, said.id).words(blanksOf(said), truthFor(said, answer)))
    .join(settlesEach(asked, answer) ? ' and ' : ' or ');
}

/** For a save: whether this game has these statements, with these blanks, in one group. */
export function isWellFormed(reader: TableView, { statements }: Question): boolean {
  const groups = statements.map(({ id, not: _not, ...filled }) => {
    const kind = statementKinds(reader).find((each) => each.id === id);
    return kind && Object.keys(kind.blanks).sort().join() === Object.keys(filled).sort().join() ? kind.group : null;
  });
  return groups.every((group) => group !== null && group === groups[0]);
}
