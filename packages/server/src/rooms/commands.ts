import type { z } from 'zod';
import type { commandSchema } from '@arrakis/table/protocol';
import { setListed } from '../listings/listings.js';
import { mute, report } from '../reports/commands.js';
import { offerSeat, takeSeat, withdrawSeat } from '../seating/offers.js';
import { chat } from './chat.js';
import { seatOf, type Draft } from './draft.js';
import { answerSwap, cancelDraw, dealFactions, offerSwap } from './faction-draw.js';
import { claimHost, keepHost } from './host-claim.js';
import { configure, rematch, setBot, start } from './lobby.js';
import { wishPause } from './pause.js';
import { remove, rename, requireLobby, sit } from './people.js';
import type { Person } from './record.js';
import { handOver, replaceIdle, setOrders, takeBack } from './seats.js';
import { requestUndo, undo, voteUndo } from './undo.js';

export type ParsedCommand = z.output<typeof commandSchema>;

/** Commands whose answer depends on the game, and so could betray a private decision: they wait until it is over. */
export const READS_THE_GAME: ReadonlySet<ParsedCommand['type']> = new Set([
  'act',
  'wait',
  'hint',
  'replace-idle',
  'undo',
  'request-undo',
  'vote-undo',
] as const);

/** Makes a member's change to the draft, or throws a `Refusal`. */
export function perform(
  draft: Draft,
  person: Person,
  command: Exclude<ParsedCommand, { type: 'hint' }>,
  deal: () => string,
): Promise<void> | void {
  const { record, limits } = draft;
  switch (command.type) {
    case 'configure':
      return configure(draft, person, command.settings);
    case 'set-bot':
      return setBot(draft, person, command.faction, command.bot);
    case 'sit':
      return sit(record, person, command.faction);
    case 'rename':
      return rename(record, limits, person, command.name);
    case 'ready':
      requireLobby(record);
      person.ready = command.ready;
      return;
    case 'remove':
      return remove(record, person, command.member);
    case 'start':
      return start(draft, person, deal());
    case 'deal-factions':
      return dealFactions(draft, person, deal());
    case 'cancel-draw':
      return cancelDraw(draft, person);
    case 'offer-swap':
      return offerSwap(draft, person, command.faction);
    case 'answer-swap':
      return answerSwap(draft, person, command, command.agree);
    case 'act':
      return draft.host((sitting) => sitting.act(seatOf(person), command.promptId, command.action, command.seen));
    case 'wait':
      return draft.host((sitting) => sitting.wait(seatOf(person), command.promptId));
    case 'orders':
      return setOrders(draft, person, command.orders);
    case 'leave-order':
      return draft.host((sitting) => sitting.leaveOrder(seatOf(person), command.order, command.seen));
    case 'withdraw-order':
      return draft.host((sitting) => sitting.withdrawOrder(seatOf(person), command.order));
    case 'hand-over':
      return handOver(draft, person, command.bot);
    case 'take-back':
      return takeBack(draft, person);
    case 'replace-idle':
      return replaceIdle(draft, person, command.faction);
    case 'undo':
      return undo(draft, person);
    case 'request-undo':
      return requestUndo(draft, person, command.decisions);
    case 'vote-undo':
      return voteUndo(draft, person, command.agree);
    case 'pause':
      return wishPause(draft, person, command.wanted);
    case 'read':
      return draft.host((sitting) => sitting.markRead(seatOf(person), command.seen));
    case 'rematch':
      return rematch(draft, person);
    case 'claim-host':
      return claimHost(draft, person);
    case 'keep-host':
      return keepHost(draft, person);
    case 'list':
      return setListed(draft, person, command.listed);
    case 'offer-seat':
      return offerSeat(draft, person, command.faction, command.to);
    case 'withdraw-seat':
      return withdrawSeat(draft, person, command.faction);
    case 'take-seat':
      return takeSeat(draft, person, command.faction);
    case 'mute':
      return mute(draft, person, command.member, command.muted);
    case 'report':
      return report(draft, person, command.member, command.reason, command.note);
    case 'chat':
      return chat(draft, person, command.text, command.to);
    default:
      return command satisfies never;
  }
}
