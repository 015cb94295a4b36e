/** Who answers a private question: its person, the standing orders, the time limit or a bot. */
import { isLegal, type Action, type FactionId } from '@arrakis/engine';
import { must } from '@arrakis/engine/host';
import { isSlow } from '../protocol/index.js';
import { isBot } from './company.js';
import { leaveOrder } from './conditional-orders.js';
import { stillToAnswer } from './key-moments.js';
import type { Actor } from './match.js';
import { orderedAnswer } from './ordered-answer.js';
import { PASS } from './orders.js';
import { ask, type Scene } from './showing.js';

export interface Answer {
  seat: FactionId;
  action: Action;
  by: Actor;
}

type AskBot = (seat: FactionId) => Action;

/** Keeps a seat's answer until the engine, which asks in storm order, gets round to it. */
export function setAside(scene: Scene, { seat, action, by }: Answer): void {
  const { match } = scene;
  match.answers = { ...match.answers, [seat]: { action, by } };
  const asked = match.open.keyMoment?.asked[seat];
  if (!asked?.prompt) return;
  asked.prompt = null;
  ask(scene, seat, null);
}

/** Passes for whoever is out of time, at a key moment or asked unseen. */
export function passForTheLate(scene: Scene): void {
  const { match, game, now } = scene;
  const inKeyMoment = stillToAnswer(match);
  const late =
    inKeyMoment.length > 0
      ? inKeyMoment.filter((seat) => must(match.open.keyMoment?.asked[seat], 'an asked seat').until <= now)
      : game.asked.filter((seat) => (match.asides[seat]?.passesAt ?? Infinity) <= now);
  for (const seat of late) setAside(scene, { seat, action: PASS, by: 'time-limit' });
  // Someone who is away would otherwise cost the table a day at every window.
  if (inKeyMoment.length > 0 && isSlow(scene.company.limits))
    for (const seat of late) leaveOrder(match, game.view(seat), { kind: 'pass' });
}

/** The bots that could play into the private question in hand, by public facts alone. */
export function botsThatSeemAble({ game, company }: Scene): string[] {
  const { chance } = game;
  return game.state.table.order.flatMap((seat) => {
    if (!chance || !isBot(company, seat)) return [];
    const { timed, free } = chance.playsOf(seat);
    return timed.length + free.length > 0 ? must(company.chairs[seat], 'a chair').bot : [];
  });
}

/** The next answer to the private question in hand. Null if only a person can give one. */
export function nextAnswer(scene: Scene, askBot: AskBot): Answer | null {
  for (const seat of scene.game.asked) {
    const answer = answerOf(scene, seat, askBot);
    if (answer) return answer;
  }
  return null;
}

function answerOf({ match, game, company }: Scene, seat: FactionId, askBot: AskBot): Answer | null {
  const given = match.answers?.[seat];
  if (given && isLegal(game.view(seat), given.action)) return { seat, ...given };
  const ordered = orderedAnswer({ game, match }, company, seat);
  if (ordered) return { seat, action: ordered, by: 'orders' };
  // The bot also answers for a person who is out of time at a question that cannot be passed.
  return given || isBot(company, seat) ? { seat, action: askBot(seat), by: given?.by ?? 'bot' } : null;
}
