import type { FactionId, Replay } from '@arrakis/engine';
import { useState, type ReactElement } from 'react';
import { BOT_OPTIONS } from '../lore/bots';
import { factionName } from '../lore/phrases';
import { go, links } from '../routes';
import { gameFromReplay } from '../sources/solo/fromReplay';
import { createSave } from '../sources/solo/saves';
import { Alert, Select } from '../ui/bits';
import { Modal } from '../ui/Modal';
import { useAttempt } from '../ui/useAttempt';

interface Props {
  replay: Replay;
  step: number;
  /** By default, the seat that acts next. */
  seat?: FactionId;
  onClose(): void;
}

const DEALS = [
  [false, 'As they were', 'The same hands, traitors and decks. You may know some of them by now.'],
  [true, 'Dealt afresh', 'All that your seat had seen stays. The rest is shuffled and dealt again.'],
] as const;

export function PlayFromHere({ replay, step, onClose, ...given }: Props): ReactElement {
  const { factions } = replay.config;
  const [seat, setSeat] = useState(given.seat ?? replay.actions[step]?.seat ?? (factions[0] as FactionId));
  const [afresh, setAfresh] = useState(false);
  const [bot, setBot] = useState<string | null>(null);
  const attempt = useAttempt();
  const start = async (): Promise<void> =>
    go(links.solo(await createSave(gameFromReplay({ replay, step, seat, afresh, bot }))));

  return (
    <Modal title="Play from here" onClose={onClose}>
      <div className="stack">
        <div className="pair">
          <Select
            label="Your seat"
            value={seat}
            options={factions.map((faction) => [faction, factionName(faction)] as const)}
            onChange={setSeat}
          />
          <Select
            label="The others"
            value={bot}
            options={[[null, 'As in the game'], ...BOT_OPTIONS]}
            onChange={setBot}
          />
        </div>
        <fieldset className="stack tight">
          <legend className="eyebrow">Unseen cards</legend>
          {DEALS.map(([value, label, note]) => (
            <label key={label} className="check">
              <input type="radio" name="deal" checked={afresh === value} onChange={() => setAfresh(value)} />
              <span>
                {label}
                <small>{note}</small>
              </span>
            </label>
          ))}
        </fieldset>
        <p className="muted small">It is saved as a new solo game. The hard bot takes a seat that a person played.</p>
        <Alert>{attempt.error}</Alert>
        <button className="button primary large" disabled={attempt.busy} onClick={() => attempt.run(start)}>
          Play on as {factionName(seat)}
        </button>
      </div>
    </Modal>
  );
}
