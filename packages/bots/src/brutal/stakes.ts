/** A battle's stakes by the learned value: each price is what the loss of that one thing would do to the chance of winning. */
import { CARDS, type CardId, type FactionId, type PlanLeader } from '@arrakis/engine';
import { endingsOf, stakesOf, UNDIALED, type Stakes, type Tariff } from '../hard/stakes.js';
import { strengthOfLeader } from '../knowledge/clash.js';
import { duelOf } from '../knowledge/duel.js';
import { sum } from '../knowledge/lists.js';
import { remembering } from '../knowledge/memo.js';
import { clamp } from '../knowledge/numbers.js';
import { learnedForesight, POINTS, standingLogOdds, type Supposition } from './value/judge.js';
import { losesCard, losesLeader, type Change } from './value/kits.js';
import type { Mind } from './weights.js';

/** Spice is priced by this many at a time. */
const HANDFUL = 3;
/** One of the foe's forces, in its spice. */
const THEIR_FORCE = 0.8;

/** In log-odds of winning. */
function learnedTariff(mind: Mind): Tariff {
  const { view, seat } = mind;
  const { foe } = duelOf(view);
  const now = standingLogOdds(mind, 'bidding');
  const gain = (supposition: Supposition): number => standingLogOdds(mind, 'bidding', supposition) - now;
  const after = (change: Change): number => gain({ changes: [change] });
  const foeWith = (...arms: CardId[]): number =>
    after({
      seat: foe,
      to: (kit) => ({ ...kit, known: [...kit.known.filter((card) => CARDS[card].kind === 'special'), ...arms] }),
    });
  const death = (whose: FactionId, leader: PlanLeader): number =>
    leader === null || leader === 'cheap-hero' ? 0 : after(losesLeader(whose, strengthOfLeader(leader)));
  const theirSpice = Math.max(0, -gain({ toEnemy: HANDFUL })) / HANDFUL;
  return {
    spice: Math.max(0, gain({ spice: -HANDFUL })) / HANDFUL,
    leader: (leader) => Math.max(0, -death(seat, leader)),
    card: (card) => -after(losesCard(seat, card)),
    theirSpice,
    theirLeader: (leader) => Math.max(0, death(foe, leader)),
    theirCard: Math.max(0, foeWith() - foeWith('crysknife', 'snooper')) / 2,
    theirForces: ({ lost, elite }) => (lost + elite) * THEIR_FORCE * theirSpice,
    // The network sees the foe's army gone in the endings themselves.
    theirArmy: 0,
  };
}

function blend(one: Tariff, share: number, other: Tariff, otherShare: number): Tariff {
  const mixed = (price: (tariff: Tariff) => number): number => share * price(one) + otherShare * price(other);
  return {
    spice: mixed(({ spice }) => spice),
    leader: remembering((leader) => mixed((tariff) => tariff.leader(leader))),
    card: remembering((card) => mixed((tariff) => tariff.card(card))),
    theirSpice: mixed(({ theirSpice }) => theirSpice),
    theirLeader: remembering((leader) => mixed((tariff) => tariff.theirLeader(leader))),
    theirCard: mixed(({ theirCard }) => theirCard),
    theirForces: (rung) => mixed((tariff) => tariff.theirForces(rung)),
    theirArmy: mixed(({ theirArmy }) => theirArmy),
  };
}

/** Like the endings, the prices are part learned and part `hard`'s. */
export function learnedStakes(mind: Mind): Stakes {
  const { table, weights } = mind;
  const instinctive = stakesOf(mind);
  const endings = endingsOf(mind, learnedForesight(mind));
  // Log-odds matter most in an even game, and not at all after the last turn.
  const pointsPerLogOdds = sum(['won', 'lost'] as const, (ending) => {
    const learned = endings[ending](UNDIALED) - weights.instinct * instinctive[ending](UNDIALED);
    const chance = clamp(learned / POINTS, 0.03, 0.97);
    return table.turn < table.config.turns ? (POINTS * chance * (1 - chance)) / 2 : 0;
  });
  const tariff = blend(learnedTariff(mind), weights.materiel * pointsPerLogOdds, instinctive.tariff, weights.instinct);
  return { ...endings, tariff };
}
