import {
  battleTerms,
  describeForces,
  homeworldOf,
  lotOf,
  nameOf,
  recordOf,
  WORLDS,
  type Auction,
  type Battle,
  type Combatant,
  type Declared,
  type ForceGroup,
  type Side,
  type View,
  type WorldId,
} from '@arrakis/engine';
import type { ReactElement } from 'react';
import { CardBack } from '../art/Cards';
import { Emblem } from '../art/Emblem';
import { Glyph } from '../art/Glyph';
import { ForceToken } from '../art/Tokens';
import { RuleLink } from '../help/HelpProvider';
import { CardHandle, CardTag, PieceTag } from '../inspect/handles';
import { counted, factionName, verbFor } from '../lore/phrases';
import { FactionName, Spice } from '../ui/bits';
import { tinted } from './Chronicle';
import { tokenCount } from './facts';
import { tokensOf } from './pieces';

function Lot({
  view,
  auction: { shown, seller, top, passed, bidders },
}: {
  view: View;
  auction: Auction;
}): ReactElement {
  const { table } = view;
  const { card, claim } = lotOf(view) ?? {};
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
          {claim && ` · said to be ${nameOf('card', claim)}`}
        </p>
        <p className="wrap">
          {top ? (
            <>
              <FactionName faction={top.seat} /> {verbFor(top.seat, 'leads', 'lead')} with{' '}
              <Spice amount={top.amount} size={18} />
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

function Fighter({
  view,
  side,
  forces,
  role,
}: {
  view: View;
  side: Side;
  forces: ForceGroup[];
  role: string;
}): ReactElement {
  const { plan } = side;
  const advantages = tokensOf(view).filter(
    ({ family, id, holder }) =>
      holder === side.lead && (family === 'skill' || (family === 'stronghold' && id === view.table.battle?.territory)),
  );
  return (
    <div>
      <FactionName faction={side.lead} />
      <span className="wrap">
        <span className="muted small">{role}</span>
        {forces.map((group, index) => (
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
  const { native } = WORLDS[world];
  if (!table.battle?.sides.some(({ lead }) => lead === native)) return null;
  return (
    <p className="small">
      At home: +{homeworldOf(table, world).strength} for {tinted(factionName(native))}, and the invader cannot call a
      traitor. <RuleLink rule="HOME-40" />
    </p>
  );
}

const PARTS = ['leader', 'weapon', 'defense', 'dial', 'spice'] as const;

/** What is known of a side's plan before the reveal: what the Voice demands of it, and what has been foreseen. */
function Foreseen({ view, combatant: { lead, voice, told } }: { view: View; combatant: Combatant }): ReactElement {
  const asked = recordOf(view, 'prescience')?.filter(({ target }) => target === lead) ?? [];
  const parts = PARTS.filter((part) => told[part] !== undefined || asked.some(({ element }) => element === part));
  return (
    <>
      {voice && lead !== view.seat && (
        <p className="small">The Voice: {tinted(`${factionName(lead)} ${voice.words}`)}.</p>
      )}
      {parts.map((part) => {
        const answer = told[part];
        return (
          <p key={part} className={answer === undefined || lead === view.seat ? 'small' : 'notice small'}>
            Prescience: the {part} of {tinted(factionName(lead))}{' '}
            {answer === undefined ? (
              'has been foreseen'
            ) : (
              <>
                is <strong>{nameOf(part === 'leader' ? 'leader' : 'card', answer)}</strong>
              </>
            )}
            .
          </p>
        );
      })}
    </>
  );
}

function Fight({ view, battle: { territory, sides } }: { view: View; battle: Battle }): ReactElement {
  const combatants = battleTerms(view).sides;
  return (
    <section className="panel stage stack tight">
      <h2>Battle for {nameOf('territory', territory)}</h2>
      <div className="versus">
        <Fighter view={view} side={sides[0]} forces={combatants[0].forces} role="aggressor" />
        <Glyph name="battle" size={26} />
        <Fighter view={view} side={sides[1]} forces={combatants[1].forces} role="defender" />
      </div>
      {territory in WORLDS && <HomeAdvantage view={view} world={territory as WorldId} />}
      {combatants.map((combatant) => (
        <Foreseen key={combatant.lead} view={view} combatant={combatant} />
      ))}
    </section>
  );
}

function sentenceFor(entry: Declared): string {
  const who = factionName(entry.seat);
  const is = verbFor(entry.seat, 'is', 'are');
  switch (entry.kind) {
    case 'power':
      return `In use: ${nameOf('power', entry.power)}${entry.detail && `: ${entry.detail}`}.`;
    case 'karama':
      return `${who} ${is} playing ${nameOf('card', entry.card)}${entry.card.includes('karama') ? '' : ' as a Karama'}.`;
    case 'shipment':
      return `${who} ${is} shipping ${describeForces(entry.forces)} to ${nameOf('location', entry.to)} for ${entry.price} spice.`;
    case 'move':
      return `${who} ${is} moving ${describeForces(entry.forces)} to ${nameOf('location', entry.to)}.`;
    case 'revival':
      return `${who} ${is} reviving ${entry.leader ? nameOf('leader', entry.leader) : counted(tokenCount(entry.forces), 'force')}.`;
    case 'payment':
      return `${who} ${is} paying${entry.price === null ? '' : ` ${entry.price} spice`}.`;
  }
}

/** What is going on in the middle of the table: the auction, the battle, and anything declared but not yet done. */
export function Stage({ view }: { view: View }): ReactElement {
  const { auction, battle, declared, stormDistance } = view.table;
  const pending = declared.filter(({ stopped }) => !stopped).map(sentenceFor);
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
