import type { View } from '@arrakis/engine';
import {
  answerWords,
  blackMarketClaim,
  commandWords,
  promisesMade,
  seenPlan,
  counted,
  faceOf,
  factionName,
  forcesOfSide,
  forcesPhrase,
  nameOf,
  powerTitle,
  prescienceAnswer,
  questionsAnswered,
  voiceCommand,
  WORLDS,
  type Auction,
  type Battle,
  type Declared,
  type Side,
  type WorldId,
} from '@arrakis/engine/internal';
import type { ReactElement } from 'react';
import { CardBack } from '../art/Cards';
import { Emblem } from '../art/Emblem';
import { Glyph } from '../art/Glyph';
import { ForceToken } from '../art/Tokens';
import { RuleLink } from '../help/HelpProvider';
import { CardHandle, CardTag, PieceTag } from '../inspect/handles';
import { FactionName, Spice } from '../ui/bits';
import { tinted } from './Chronicle';
import { behindShield, readerOf } from './facts';
import { piecesOf } from './pieces';

function Lot({
  view,
  auction: { shown, seller, top, passed, bidders },
}: {
  view: View;
  auction: Auction;
}): ReactElement {
  const { table } = view;
  const [claim] = blackMarketClaim.values(readerOf(view));
  const card = shown ?? table.order.map((faction) => behindShield(view, faction).peeks?.lot).find(Boolean);
  return (
    <section className="panel stage lot" aria-label="The auction">
      {card ? <CardHandle id={card} /> : <CardBack />}
      <div className="stack tight grow">
        <p className="muted small">
          {seller
            ? `Sold by ${factionName(seller)}`
            : table.piles.row > 0
              ? `${counted(table.piles.row, 'more card')} after this`
              : 'The last card'}
          {card && !shown && ' · seen in secret'}
          {typeof claim === 'string' && ` · said to be ${nameOf('card', claim)}`}
        </p>
        <p className="wrap">
          {top ? (
            <>
              <FactionName faction={top.seat} /> leads with <Spice amount={top.amount} size={18} />
            </>
          ) : (
            'No bid yet'
          )}
        </p>
        <ul className="bidders">
          {bidders.map((faction) => (
            <li key={faction} className={top?.seat === faction ? 'top' : ''} title={factionName(faction)}>
              <Emblem faction={faction} size={22} />
              <span className="unseen">{factionName(faction)}</span>
              {top?.seat === faction ? top.amount : passed.includes(faction) ? 'pass' : '·'}
            </li>
          ))}
        </ul>
      </div>
    </section>
  );
}

function Combatant({ view, side, role }: { view: View; side: Side; role: string }): ReactElement {
  const { plan } = side;
  const advantages = piecesOf(view).filter(
    ({ family, id, holder }) =>
      holder === side.lead && (family === 'skill' || (family === 'stronghold' && id === view.table.battle?.territory)),
  );
  return (
    <div>
      <FactionName faction={side.lead} />
      <span className="wrap">
        <span className="muted small">{role}</span>
        {forcesOfSide(view.table, side).map((group, index) => (
          <ForceToken key={index} {...group} />
        ))}
        {advantages.map((piece) => (
          <PieceTag key={piece.id} piece={piece} bare />
        ))}
      </span>
      {plan && (
        <>
          <span className="small">
            Dial {plan.dial}, {plan.leader ? nameOf('leader', plan.leader) : 'no leader'}
          </span>
          <span className="wrap">
            {[plan.weapon, plan.defense].map((card, slot) => card && <CardTag key={slot} id={card} />)}
          </span>
        </>
      )}
    </div>
  );
}

function HomeAdvantage({ view: { table }, world }: { view: View; world: WorldId }): ReactElement | null {
  const { native, strengthHigh, strengthLow } = WORLDS[world];
  if (!table.battle?.sides.some(({ lead }) => lead === native)) return null;
  return (
    <p className="small">
      At home: +{faceOf(table, world) === 'high' ? strengthHigh : strengthLow} for {tinted(factionName(native))}, and
      the invader cannot call a traitor. <RuleLink rule="HOME-40" />
    </p>
  );
}

function Fight({ view, battle: { territory, sides } }: { view: View; battle: Battle }): ReactElement {
  const command = voiceCommand.find(view.table);
  const seen = seenPlan.get(readerOf(view));
  return (
    <section className="panel stage stack tight">
      <h2>Battle for {nameOf('territory', territory)}</h2>
      <div className="versus">
        <Combatant view={view} side={sides[0]} role="aggressor" />
        <Glyph name="battle" size={26} />
        <Combatant view={view} side={sides[1]} role="defender" />
      </div>
      {territory in WORLDS && <HomeAdvantage view={view} world={territory as WorldId} />}
      {command && command.target !== view.seat && (
        <p className="small">The Voice: {tinted(`${factionName(command.target)} ${commandWords(command)}`)}.</p>
      )}
      {seen && (
        <p className="notice small">
          The plan you were shown: {nameOf('leader', seen.leader)}, weapon {nameOf('card', seen.weapon)}, defense{' '}
          {nameOf('card', seen.defense)}
          {seen.dial !== undefined && `, dial ${seen.dial}`}
          {seen.spice ? `, ${seen.spice} spice` : ''}.
        </p>
      )}
      {questionsAnswered.find(view.table)?.map(({ target, element }) => {
        const answer = prescienceAnswer.get(readerOf(view), element);
        return (
          <p key={element} className={answer === undefined || target === view.seat ? 'small' : 'notice small'}>
            Prescience: the {element} of {tinted(factionName(target))}{' '}
            {answer === undefined ? (
              'has been foreseen'
            ) : (
              <>
                is <strong>{nameOf(element === 'leader' ? 'leader' : 'card', answer)}</strong>
              </>
            )}
            .
          </p>
        );
      })}
    </section>
  );
}

function sentenceFor(entry: Declared): string {
  const who = factionName(entry.seat);
  switch (entry.kind) {
    case 'power':
      return `In use: ${powerTitle(entry.power)}${entry.detail && `: ${entry.detail}`}.`;
    case 'karama':
      return `${who} plays ${nameOf('card', entry.card)}${entry.card.includes('karama') ? '' : ' as a Karama'}.`;
    case 'shipment':
      return `${who} is shipping ${forcesPhrase(entry.forces)} to ${nameOf('location', entry.to)} for ${entry.price} spice.`;
    case 'move':
      return `${who} is moving ${forcesPhrase(entry.forces)} to ${nameOf('location', entry.to)}.`;
    case 'revival':
      return `${who} is reviving ${entry.leader ? nameOf('leader', entry.leader) : counted(entry.forces.regular + entry.forces.elite, 'force')}.`;
    case 'payment':
      return `${who} is paying${entry.price === null ? '' : ` ${entry.price} spice`}.`;
  }
}

/** What is going on in the middle of the table: the auction, the battle, and anything declared but not yet done. */
export function Stage({ view }: { view: View }): ReactElement {
  const { auction, battle, declared, stormDistance } = view.table;
  const pending = declared.filter(({ stopped }) => !stopped).map(sentenceFor);
  for (const { seat, question, answer } of promisesMade.find(view.table) ?? []) {
    pending.push(`Promised: ${factionName(seat)} ${answerWords(readerOf(view), question, answer)}.`);
  }
  if (stormDistance !== null) pending.unshift(`The storm is about to move ${counted(stormDistance, 'sector')}.`);
  return (
    <>
      {auction && <Lot view={view} auction={auction} />}
      {battle && <Fight view={view} battle={battle} />}
      {pending.length > 0 && (
        <ul className="panel stage small" aria-label="Declared">
          {pending.map((sentence, index) => (
            <li key={index}>{tinted(sentence)}</li>
          ))}
        </ul>
      )}
    </>
  );
}
