/** Questions of fact (CARD-21), and the public record of the answers that must still be true. */
import { z } from 'zod';
import type { FactionId } from '../../../data/factions.js';
import { defineModule, type Play, type TableView } from '../../../kernel/index.js';
import { seated, shape } from '../../../state/atoms.js';
import { fitTestimonies, testimonies } from './arranging.js';
import {
  blanksOf,
  evaluate,
  groupOf,
  isWellFormed,
  kindOf,
  learnFrom,
  question,
  truthFor,
  type FactKind,
  type Question,
} from './catalogue.js';

export const factsRules = defineModule('facts');

const fact = shape({ seat: seated, question, answer: z.boolean(), basis: z.string() });
export type Fact = z.infer<typeof fact>;

/** An answer leaves this list as soon as anything happens that could have made it false. */
const knownFacts = factsRules.slice('facts', z.array(fact), () => []);

const factKind = (reader: TableView, id: string): FactKind => kindOf(reader, id) as FactKind;

function truthOf(game: Play, seat: FactionId, asked: Question): boolean {
  return evaluate(asked, (said) => factKind(game, said.id).isTrue(game, seat, blanksOf(said))) === true;
}

function basisOf(reader: TableView, { seat, question: asked, answer }: Omit<Fact, 'basis'>): string {
  return asked.statements
    .map((said) => factKind(reader, said.id).basis?.(reader, seat, blanksOf(said), truthFor(said, answer)))
    .join('/');
}

/** The true answer, which goes on the record. */
export function answerFact(game: Play, seat: FactionId, asked: Question): boolean {
  const told = { seat, question: asked, answer: truthOf(game, seat, asked) };
  learnFrom(game, seat, asked, told.answer);
  knownFacts.of(game.table).push({ ...told, basis: basisOf(game, told) });
  return told.answer;
}

/** For a guess that can be made only once hands are settled. */
export const factsHold = (world: Play): boolean =>
  knownFacts.of(world.table).every((each) => truthOf(world, each.seat, each.question) === each.answer);

factsRules.upkeep('CARD-21', (game) => {
  const known = knownFacts.of(game.table);
  if (known.length === 0) return;
  knownFacts.set(
    game.table,
    known.filter((each) => each.basis === basisOf(game, each)),
  );
});

const TRIES = 200;

factsRules.adjust(testimonies, 'CARD-21', (all, { table }, { world }) => [
  ...all,
  ...knownFacts.of(table).map((each) => ({
    ...each,
    tries: TRIES,
    fits: () => truthOf(world, each.seat, each.question) === each.answer,
  })),
]);

factsRules.sampler('told', fitTestimonies);

factsRules.invariant((game, report) => {
  knownFacts.of(game.table).forEach(({ question: asked }, index) => {
    if (!isWellFormed(game, asked) || groupOf(game, asked) !== 'fact')
      report(`table.slices.facts.${index}.question`, 'is no question of fact in this game');
  });
});
