/** Whom to ask, whom to accept, and when to walk out. */
import { argsOf, confided, mayAlly, optionsFor, type FactionId, type SeatView } from '@arrakis/engine';
import type { Wish } from '../../bot.js';
import { sum } from '../../knowledge/lists.js';
import { countsToWin, playerIn, surveyOf, type Player, type Stack } from '../../knowledge/survey.js';
import { dowryOf, wouldAlly } from '../../medium/nexus.js';
import type { Mind } from '../../medium/weights.js';
import { isOffered } from '../../playbook.js';
import { PACT, PACT_SHORT_BY } from '../features/options.js';
import { raceOf } from '../race.js';
import { saturate, type Sparse } from '../sparse.js';
import { passing, type Menu, type Option } from './menu.js';
import { describeRival } from './rivals.js';

const STRONGHOLDS_FOR_TWO = 4;

function partnersFor(view: SeatView): Player[] {
  return surveyOf(view).players.filter((other) => other.enemy && mayAlly(view, view.seat, other.seat));
}

function describePartner(out: Sparse, view: SeatView, partner: Player): void {
  const survey = surveyOf(view);
  const race = raceOf(view);
  const { me, players, stacks } = survey;
  const garrisonsOf = (holder: Player): Stack[] =>
    stacks.filter(({ player, place, count }) => player === holder && count > 0 && countsToWin(view, place.territory));
  const [own, theirs] = [garrisonsOf(me), garrisonsOf(partner)];
  const dowry = dowryOf(survey, partner);
  const free = partnersFor(view).filter((other) => other !== partner && other.ally === null);
  const overlap = stacks.filter(
    ({ player, place }) => player === partner && stacks.some((each) => each.player === me && each.place === place),
  );
  describeRival(out, view, partner.seat);
  out.step(PACT_SHORT_BY, STRONGHOLDS_FOR_TWO - own.length - theirs.length);
  out.add(PACT.dowry, dowry / 2);
  out.add(PACT['dowry-lead'], dowry - dowryOf(survey, me));
  if (me.ally) out.add(PACT['dowry-gain'], dowry - dowryOf(survey, playerIn(players, me.ally)));
  out.add(PACT['best-on-offer'], Math.max(0, ...free.map((other) => dowryOf(survey, other) - dowry)));
  out.add(PACT.strongholds, theirs.length);
  out.add(
    PACT.garrisons,
    sum(theirs, ({ count }) => saturate(count, 4)),
  );
  out.add(PACT.forces, (partner.onBoard + partner.reserves.count) / 15);
  out.add(PACT.raid, Math.max(0, race.raidOf(race.runnerOf(partner.seat))) / 10);
  out.add(PACT.overlap, overlap.length);
  out.flag(PACT['partner-allied'], partner.ally !== null);
  out.flag(PACT['partner-willing'], wouldAlly(survey, partner, me));
  out.add(PACT.singles, free.length / 3);
  out.flag(PACT.foretold, confided(view, 'prediction')?.faction === partner.seat);
}

function joining(view: SeatView, partner: Player, action: Wish): Option {
  const survey = surveyOf(view);
  const { me, players } = survey;
  const instead = me.ally ? dowryOf(survey, playerIn(players, me.ally)) + 0.8 : 0.6 * dowryOf(survey, me);
  return {
    merit: dowryOf(survey, partner) - instead,
    describe(out) {
      out.add(PACT.joins);
      describePartner(out, view, partner);
    },
    fits: ({ type, to }) => type === action.type && (to === undefined || to === partner.seat),
    next: () => action,
  };
}

/** The partner that it would leave for, if there is one, is described as the reason. */
function leaving(view: SeatView): Option {
  const survey = surveyOf(view);
  const [partner] = partnersFor(view)
    .filter(({ ally }) => ally === null)
    .sort((a, b) => dowryOf(survey, b) - dowryOf(survey, a));
  return {
    merit: -1,
    describe(out) {
      out.add(PACT.leaves);
      if (partner) describePartner(out, view, partner);
    },
    fits: ({ type }) => type === 'break-alliance',
    next: () => ({ type: 'break-alliance' }),
  };
}

export function nexusMenu(mind: Mind): Menu {
  const { view } = mind;
  const options = [passing()];
  if (view.prompt?.decision === 'nexus/answer') {
    const suitor = playerIn(surveyOf(view).players, argsOf(view, 'nexus/answer').from);
    if (isOffered(mind, 'accept-alliance')) options.push(joining(view, suitor, { type: 'accept-alliance' }));
  } else {
    if (isOffered(mind, 'break-alliance')) options.push(leaving(view));
    for (const to of optionsFor<FactionId>(view, { type: 'offer-alliance' }))
      options.push(joining(view, playerIn(surveyOf(view).players, to), { type: 'offer-alliance', to }));
  }
  return { describe: (out) => out.flag(PACT.asked, view.prompt?.decision === 'nexus/answer'), options };
}
