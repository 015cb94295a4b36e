import type { ReactElement } from 'react';
import { Glyph, type GlyphName } from '../art/Glyph';
import { links } from '../routes';

const STEPS: { glyph: GlyphName; title: string; text: string; rule: string }[] = [
  {
    glyph: 'stronghold',
    title: 'Hold three strongholds',
    text: 'The strongholds are the five red territories. End a turn alone in three of them, or in four with an ally, and you win.',
    rule: 'WIN-4',
  },
  {
    glyph: 'spice',
    title: 'Spice pays for everything',
    text: 'Cards, shipments and revivals all cost spice. It blows onto the open sand each turn, and forces standing on it collect it.',
    rule: 'COLLECT-2',
  },
  {
    glyph: 'storm',
    title: 'The desert kills',
    text: 'The storm circles counter-clockwise and destroys forces on sand. Worms strike where spice last blew. Rock and strongholds are safe.',
    rule: 'STORM-8',
  },
  {
    glyph: 'gavel',
    title: 'Bid blind',
    text: 'Treachery cards are auctioned face down. A weapon and a defense win battles, but keep some spice for shipping.',
    rule: 'BID-7',
  },
  {
    glyph: 'ship',
    title: 'Ship once, move once',
    text: 'Landing costs 1 spice a force in a stronghold and 2 elsewhere. Then move one group one territory, or three if you occupy Arrakeen or Carthag.',
    rule: 'SHIP-3',
  },
  {
    glyph: 'battle',
    title: 'Dial what you will lose',
    text: 'Each side secretly dials forces and picks a leader and cards. The higher total wins and loses the forces it dialed; the loser loses all. A traitor wins outright.',
    rule: 'BATTLE-25',
  },
];

export function Guide({ onRule }: { onRule(id: string): void }): ReactElement {
  return (
    <>
      <h3>Your first game</h3>
      <a className="button" href={links.learn}>
        Learn by playing: a course of 20 minutes
      </a>
      <ol className="guide">
        {STEPS.map((step) => (
          <li key={step.title}>
            <Glyph name={step.glyph} size={34} weight={1.3} />
            <div>
              <h4>{step.title}</h4>
              <p>{step.text}</p>
              <button className="link" onClick={() => onRule(step.rule)}>
                Rule {step.rule}
              </button>
            </div>
          </li>
        ))}
      </ol>
      <p>
        Start with the Basic rules, as the Atreides or the Emperor, against easy bots. Whatever you may choose glows
        blue, and nothing happens until you confirm. Select any card, leader, faction, token or territory to learn what
        it does, and ask for a hint when you are stuck.
      </p>
    </>
  );
}
