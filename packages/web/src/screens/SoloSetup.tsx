import { FACTION_IDS, nameOf, type FactionId } from '@arrakis/engine';
import { drawFactions, drawsFactions, poolOf } from '@arrakis/table/protocol';
import { useState, type ReactElement } from 'react';
import { Emblem } from '../art/Emblem';
import { Glyph } from '../art/Glyph';
import { BOT_OPTIONS } from '../lore/bots';
import { go, links } from '../routes';
import { createSave } from '../sources/solo/saves';
import { Alert, Select } from '../ui/bits';
import { useAttempt } from '../ui/useAttempt';
import { PoolGrid } from './FactionDraw';
import { FactionGrid, GameOptions, type Options } from './GameOptions';
import { HouseRuleOptions } from './HouseRuleOptions';
import { Page } from './Page';

interface Rival {
  faction: FactionId;
  bot: string;
}

const MOST_RIVALS = 5;
const FIRST_RIVALS: Rival[] = FACTION_IDS.slice(1, 6).map((faction) => ({ faction, bot: 'medium' }));

export default function SoloSetup(): ReactElement {
  const [seat, setSeat] = useState<FactionId>('atreides');
  const [rivals, setRivals] = useState(FIRST_RIVALS);
  const [options, setOptions] = useState<Options>({ rules: 'basic', modules: [], turns: 10, paceMs: 700 });
  const [seed, setSeed] = useState('');
  const [dealt, setDealt] = useState(false);
  const attempt = useAttempt();
  const drawing = drawsFactions(options);
  const awaitsDeal = drawing && !dealt;
  const pool = drawing ? poolOf(options) : FACTION_IDS;
  const free = pool.filter((id) => id !== seat && !rivals.some((rival) => rival.faction === id));
  const [nextFree] = free;

  const playAs = (faction: FactionId): void => {
    setRivals(rivals.map((rival) => (rival.faction === faction ? { ...rival, faction: seat } : rival)));
    setSeat(faction);
  };
  const drawRivals = (): void => {
    const others = pool.filter((id) => id !== seat);
    const draw = (): FactionId | undefined => others.splice(Math.floor(Math.random() * others.length), 1)[0];
    setRivals(rivals.map((rival) => ({ ...rival, faction: draw() ?? rival.faction })));
  };
  const deal = (): void => {
    const [own = seat, ...others] = drawFactions(pool, rivals.length + 1, seed.trim() || String(Math.random()));
    setSeat(own);
    setRivals(rivals.map((rival, index) => ({ ...rival, faction: others[index] ?? rival.faction })));
    setDealt(true);
  };
  const change = (changes: Partial<Options>): void => {
    const next = { ...options, ...changes };
    setOptions(next);
    if (!drawsFactions(next)) setDealt(false);
  };
  const start = async (): Promise<void> => {
    const { paceMs, pool: _pool, ...rules } = options;
    const config = { ...rules, factions: [seat, ...rivals.map((rival) => rival.faction)] };
    const bots = Object.fromEntries(rivals.map((rival) => [rival.faction, rival.bot]));
    go(links.solo(await createSave({ config, seat, bots, paceMs, seed: seed.trim() || undefined })));
  };

  return (
    <Page title="Play against bots">
      <div className="setup">
        <div className="stack">
          <section className="panel stack">
            <h2>{awaitsDeal ? 'The pool' : 'Your faction'}</h2>
            {drawing && (
              <p className="muted small">
                {dealt
                  ? 'The factions are dealt. The bots agree to any swap within the pool.'
                  : 'You and each rival are dealt one of these at random.'}
              </p>
            )}
            {awaitsDeal ? (
              <PoolGrid pool={pool} seats={rivals.length + 1} onChange={(next) => change({ pool: next })} />
            ) : (
              <FactionGrid
                label="Your faction"
                chosen={[seat]}
                isDisabled={(id) => !pool.includes(id)}
                onPick={playAs}
              />
            )}
          </section>
          <section className="panel stack tight">
            <div className="wrap">
              <h2 className="grow">Rivals</h2>
              {!drawing && (
                <button className="button" onClick={drawRivals}>
                  Draw at random
                </button>
              )}
            </div>
            {rivals.map((rival, index) => (
              <div className="row rival" key={index}>
                {awaitsDeal ? (
                  <strong className="grow">Rival {index + 1}</strong>
                ) : (
                  <>
                    <Emblem faction={rival.faction} size={32} />
                    <Select
                      bare
                      label={`Rival ${index + 1}`}
                      value={rival.faction}
                      options={[rival.faction, ...free].map((id) => [id, nameOf('faction', id)] as const)}
                      onChange={(faction) => setRivals(rivals.with(index, { ...rival, faction }))}
                    />
                  </>
                )}
                <Select
                  bare
                  label={`Level of rival ${index + 1}`}
                  value={rival.bot}
                  options={BOT_OPTIONS}
                  onChange={(bot) => setRivals(rivals.with(index, { ...rival, bot }))}
                />
                <button
                  className="button quiet icon"
                  aria-label={`Remove rival ${index + 1}`}
                  disabled={rivals.length === 1}
                  onClick={() => setRivals(rivals.toSpliced(index, 1))}
                >
                  <Glyph name="close" />
                </button>
              </div>
            ))}
            {rivals.length < Math.min(MOST_RIVALS, pool.length - 1) && nextFree && (
              <button className="button" onClick={() => setRivals([...rivals, { faction: nextFree, bot: 'medium' }])}>
                <Glyph name="plus" /> Add a rival
              </button>
            )}
            <label className="labelled">
              <span className="eyebrow">Seed (optional)</span>
              <input
                value={seed}
                maxLength={64}
                placeholder="The same seed deals the same game"
                onChange={(event) => setSeed(event.target.value)}
              />
            </label>
          </section>
          <HouseRuleOptions options={options} onChange={change} />
        </div>
        <GameOptions options={options} onChange={change} />
      </div>
      <div className="launch">
        <Alert>{pool.length <= rivals.length ? 'The pool needs a faction for each player.' : attempt.error}</Alert>
        {awaitsDeal ? (
          <button key="deal" className="button primary large" disabled={pool.length <= rivals.length} onClick={deal}>
            Deal the factions
          </button>
        ) : (
          <button className="button primary large" disabled={attempt.busy} onClick={() => attempt.run(start)}>
            Start as {nameOf('faction', seat)}
          </button>
        )}
      </div>
    </Page>
  );
}
