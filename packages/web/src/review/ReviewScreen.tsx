import './review.css';
import type { Moment, Review } from '@arrakis/bots';
import type { FactionId } from '@arrakis/engine';
import type { Recording } from '@arrakis/table/recording';
import { useMemo, useState, useSyncExternalStore, type ReactElement } from 'react';
import { counted, factionName } from '../lore/phrases';
import { Page } from '../screens/Page';
import { ReplayChooser } from '../screens/ReplayChooser';
import { replayUnderReview, reviewReplay, watchReplay, type Handed } from '../sources/handedReplay';
import { PlayFromHere } from '../table/PlayFromHere';
import { Alert, Select } from '../ui/bits';
import { ChanceChart } from './ChanceChart';
import { Luck, MistakeCard, TurningPoints } from './Findings';
import { reviewOf } from './reviews';

const TITLE = 'Review a game';

export default function ReviewScreen(): ReactElement {
  const [handed, setHanded] = useState(replayUnderReview);
  const open = (next: Handed): void => {
    reviewReplay(next);
    setHanded(next);
  };
  if (!handed) return <ReplayChooser title={TITLE} onOpen={(recording) => open({ recording })} />;

  const { recording } = handed;
  const { config, bots = {} } = recording.replay;
  const seat = handed.seat ?? config.factions.find((each) => !bots[each]) ?? (config.factions[0] as FactionId);
  return (
    <Page title={TITLE}>
      <div className="wrap review-bar">
        <Select
          label="Your seat"
          value={seat}
          options={config.factions.map((faction) => [faction, factionName(faction)] as const)}
          onChange={(next) => open({ recording, seat: next })}
        />
        <button className="button" onClick={() => watchReplay(recording, seat)}>
          Watch the replay
        </button>
        <button className="button" onClick={() => setHanded(null)}>
          Open another
        </button>
      </div>
      <SeatReview key={seat} recording={recording} seat={seat} />
    </Page>
  );
}

function SeatReview({ recording, seat }: { recording: Recording; seat: FactionId }): ReactElement {
  const { replay } = recording;
  const store = useMemo(() => reviewOf(replay, seat), [replay, seat]);
  const { found, done, trouble } = useSyncExternalStore(store.subscribe, () => store.state);
  const [retry, setRetry] = useState<Moment | null>(null);
  if (trouble) return <Alert>This game cannot be reviewed. {trouble}</Alert>;
  if (!found) return <p role="status">Playing the game through…</p>;

  const show = ({ step }: Moment): void => watchReplay(recording, seat, step);
  return (
    <div className="review" data-done={done}>
      <section className="panel stack">
        <h2>Win chances</h2>
        <p className="muted small">
          A model’s estimate, turn by turn, from what {factionName(seat)} knew. A shared win counts half. Numbers mark
          the turning points, and diamonds your mistakes.
        </p>
        <ChanceChart {...found} factions={replay.config.factions} seat={seat} onShow={show} />
      </section>
      <section className="panel stack">
        <h2>Your mistakes</h2>
        <Progress found={found} done={done} />
        <ol className="stack">
          {found.mistakes.map((mistake) => (
            <MistakeCard key={mistake.step} mistake={mistake} onShow={show} onRetry={setRetry} />
          ))}
        </ol>
      </section>
      <div className="stack">
        <TurningPoints points={found.turningPoints} onShow={show} />
        {(done || found.judged > 0) && <Luck luck={found.luck} />}
      </div>
      {retry && <PlayFromHere replay={replay} step={retry.step} seat={seat} onClose={() => setRetry(null)} />}
    </div>
  );
}

function Progress({ found: { judged, decisions, mistakes }, done }: { found: Review; done: boolean }): ReactElement {
  const outcome =
    mistakes.length > 0
      ? `${mistakes.length} of your ${counted(decisions, 'decision')} could have been better. The worst is first.`
      : `No mistake was found in your ${counted(decisions, 'decision')}.`;
  return (
    <>
      <p role="status">{done ? outcome : 'Playing your options out…'}</p>
      {!done && <progress aria-label="Decisions judged" value={judged} max={decisions} />}
      <p className="muted small">
        Each option was played to the end of its turn by bots, in many deals of the cards that you could not see. The
        figure after it is your win chance then.
      </p>
    </>
  );
}
