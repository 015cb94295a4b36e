/** Luck is how a seat stood once something out of its hands was settled, less how it could expect to stand. */
import { Game, isEvent, nameOf, seenCard, type Action, type FactionId, type Replay } from '@arrakis/engine';
import { toolsFor } from '@arrakis/table';
import { PASS } from '../../bot.js';
import { BUILT_IN } from '../../roster.js';
import { range, Trial } from '../trial.js';
import { sceneOf, walk, type Halt } from '../walk.js';
import { listOf } from '../words.js';
import { mean, ownChance, rounded } from './chances.js';
import { decisionAt, momentOf, type Moment } from './timeline.js';

export const LUCK_KINDS = {
  desert: 'Storm and spice',
  cards: 'Cards bought',
  battles: 'Plans and traitors met',
} as const;
type LuckKind = keyof typeof LUCK_KINDS;

/** One stroke of luck. */
export interface Fortune extends Moment {
  seat: FactionId;
  kind: LuckKind;
  /** The win chance gained or, below zero, lost. */
  swing: number;
  text: string;
}

interface Gamble {
  kind: LuckKind;
  /** Null for a bid that has not won. */
  text: string | null;
  /** What the seat staked, if it had a choice. */
  action?: Action;
  isSettled(game: Game): boolean;
}

const WORLDS = 16;

/**
 * A Nexus is the players' own doing, so the desert's luck ends where one begins. A sampled world opens where somebody is
 * asked, so the true game is read at such a place too.
 */
function isPastTheBlow(game: Game): boolean {
  const { phase } = game.state.table;
  const isPast = phase !== 'storm' && phase !== 'blow';
  return game.asked.some((seat) => isPast || game.view(seat).prompt?.decision === 'nexus/go');
}

function gambleAt(halt: Halt, seat: FactionId): Gamble | null {
  const { game, events, next } = halt;
  if (events.some((event) => isEvent(event, 'phase-began') && event.data.phase === 'storm'))
    return { kind: 'desert', text: 'The storm and the spice blow', isSettled: isPastTheBlow };
  if (next?.seat !== seat) return null;
  const { action } = next;
  const { battle } = game.state.table;
  const scene = sceneOf(game);
  if (battle && action.type === 'plan') {
    const text = `The battle in ${nameOf('territory', battle.territory)}`;
    return { kind: 'battles', text, action, isSettled: (later) => sceneOf(later) !== scene };
  }
  if (action.type !== 'bid' || decisionAt(halt) !== 'bidding/bid' || seenCard(game.view(seat), 'lot')) return null;
  const handSize = (later: Game): number | undefined => later.state.table.factions[seat]?.handSize;
  const held = handSize(game);
  return {
    kind: 'cards',
    text: null,
    action,
    isSettled: (later) => sceneOf(later) !== scene || handSize(later) !== held,
  };
}

/** It goes step by step, as the walk does, so that a battle's luck does not run on into the next storm. */
function chanceOnceSettled(trial: Trial, { action, isSettled }: Gamble, index: number): number {
  const world = new Game(trial.world(index).state, { events: false, stepwise: true });
  const play = (seat: FactionId, chosen: Action): void => {
    const outcome = world.apply(seat, chosen);
    if (!outcome.ok) throw new Error(`${seat} cannot play ${JSON.stringify(chosen)}: ${outcome.error.message}`);
  };
  // Nobody bids on: the price is known, and only the card is in doubt.
  const answerOf = (seat: FactionId): Action =>
    world.view(seat).prompt?.decision === 'bidding/bid'
      ? PASS
      : BUILT_IN.bot('swift').decide(world.view(seat), toolsFor(world, seat, `${trial.seed}/${index}/${seat}`));
  if (action) play(trial.seat, action);
  while (!world.result && !isSettled(world)) {
    const [asked] = world.asked;
    if (asked) play(asked, answerOf(asked));
    else world.passOver();
  }
  return ownChance(world, trial.seat);
}

/** Every stroke of one seat's luck, good or bad, in the order of the game. */
export function luckOf(replay: Replay, seat: FactionId): Fortune[] {
  const fortunes: Fortune[] = [];
  let open: (Gamble & { moment: Moment; trial: Trial }) | undefined;
  for (const halt of walk(replay)) {
    const { game, step, events } = halt;
    if (open?.kind === 'cards') {
      const sale = events.find((event) => isEvent(event, 'lot-sold'));
      const cards = events.flatMap((event) =>
        isEvent(event, 'card-received') && event.data.seat === seat ? nameOf('card', event.data.card) : [],
      );
      if (sale && sale.data.seat !== seat) open = undefined;
      else if (sale && cards.length > 0) open.text = `Buying ${listOf(cards)} unseen`;
    }
    if (open && (game.result || open.isSettled(game))) {
      const settled = open;
      const { moment, kind, text, trial } = settled;
      open = undefined;
      if (text) {
        const expected = mean(range(0, WORLDS).map((index) => chanceOnceSettled(trial, settled, index)));
        fortunes.push({ ...moment, seat, kind, swing: rounded(ownChance(game, seat) - expected), text });
      }
    }
    const gamble = gambleAt(halt, seat);
    if (gamble)
      open = { ...gamble, moment: momentOf(halt), trial: new Trial(game, seat, `${replay.seed}/luck/${step}`) };
  }
  return fortunes;
}
