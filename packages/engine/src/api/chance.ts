/** A private question as everyone may know it, so that a host can put it to a seat whatever that seat holds. */
import { inNoHand } from '../core/custody.js';
import { cardsInPlay, type CardId } from '../data/cards.js';
import type { FactionId } from '../data/factions.js';
import { isSealed, type Question } from '../kernel/asking.js';
import type { Prompt } from '../kernel/context.js';
import type { Machine } from '../kernel/machine.js';
import { seemingPlays, type SeemingPlays } from '../kernel/seeming.js';
import { copyJson } from '../state/json.js';
import { without } from '../state/lists.js';
import { othersOf, statusOf } from '../state/table.js';

export interface Chance extends Pick<Prompt, 'kind' | 'args'> {
  decision: NonNullable<Prompt['decision']>;
  titleFor(seat: FactionId): string;
  /** By public facts alone, if the game is stepwise. It takes in all that the seat can really play. */
  playsOf(seat: FactionId): SeemingPlays;
}

function cardsMightHold({ table, wiring }: Machine, seat: FactionId): CardId[] {
  if (statusOf(table, seat).handSize === 0) return [];
  return without(cardsInPlay(table.config), [
    ...table.removedCards,
    ...inNoHand({ table, wiring, confidences: [] }, table.discarded, null),
    ...othersOf(table, seat).flatMap((other) => statusOf(table, other).knownCards),
  ]);
}

export function chanceAt(game: Machine, question: Question): Chance {
  const { definition, frame } = question;
  const { title } = definition.spec;
  return {
    decision: definition.id as Chance['decision'],
    kind: definition.kind === 'window' ? 'window' : isSealed(definition) ? 'sealed' : 'private',
    args: copyJson(frame.args) as Prompt['args'],
    titleFor: (seat) => (typeof title === 'string' ? title : title(game.view(seat), frame.args)),
    playsOf: (seat) => seemingPlays(game, game.rules, question, seat, cardsMightHold(game, seat)),
  };
}
