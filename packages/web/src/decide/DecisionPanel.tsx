import { actionLabel, nameOf, type Action, type View } from '@arrakis/engine';
import { ROUTINE_DECISIONS, type Hint, type Play, type Room } from '@arrakis/table/protocol';
import { useCallback, useEffect, useRef, useState, type ReactElement } from 'react';
import { Glyph } from '../art/Glyph';
import { RuleLink } from '../help/HelpProvider';
import { factionNames } from '../lore/phrases';
import { Clocks } from '../slow/Clocks';
import type { Table } from '../sources/table';
import { HostClaim } from '../table/HostClaim';
import { Alert, Check } from '../ui/bits';
import { oneGesture } from '../ui/oneGesture';
import { useAttempt } from '../ui/useAttempt';
import { ActionForm } from './ActionForm';
import { Answers } from './Answers';
import { cardNote, guidanceFor } from './guidance';
import { KeyMoment } from './KeyMoment';
import { Offers } from './Offers';
import { IdleSeats, UndoVote } from './RoomBusiness';
import { threatsTo } from './threats';
import { DEAL_ANSWERS, TABLE_TALK } from './wording';

interface Props {
  table: Table;
  room: Room;
  play: Play;
  botPlaying: boolean;
}

export function DecisionPanel({ table, room, play, botPlaying }: Props): ReactElement {
  const { view, promptId, seen, waitingFor, canUndo, keyMoment } = play;
  const prompt = botPlaying ? null : view.prompt;
  const isPaused = Boolean(room.pause?.since);
  const routine = table.kind === 'room' && prompt?.required && ROUTINE_DECISIONS.find((id) => id === prompt.decision);
  // The prompt whose answer is to become an order.
  const [repeated, setRepeated] = useState<number | null>(null);
  const attempt = useAttempt();
  // Table talk may be held until a key moment is over, and must not keep that from being answered.
  const aside = useAttempt();
  const [lastSent, setLastSent] = useState<string | null>(null);
  const section = useRef<HTMLElement>(null);
  const [interruption, setInterruption] = useState<{ type: string; since: number } | null>(null);
  const [given, setHint] = useState<(Hint & { promptId: number; serial: number }) | null>(null);
  const hint = given?.promptId === promptId ? given : null;
  // What a hint says holds only for the values that it filled in.
  const [overruled, setOverruled] = useState(false);
  const overrule = useCallback(() => setOverruled(true), []);
  const open = interruption && prompt?.optional.includes(interruption.type) ? interruption.type : null;
  // A form stands in front of the question that it was opened over, but never of one that comes later.
  const covered = open !== null && (interruption?.since === promptId || !prompt?.required);
  if (interruption && !open && !prompt?.required && view.awaiting.length === 0) setInterruption(null);

  // The control that had the focus goes with its decision, which would send a keyboard back to the top of the page.
  useEffect(() => {
    if (document.activeElement === document.body) section.current?.focus({ preventScroll: true });
  }, [promptId, open]);

  const act = async (action: Action): Promise<void> => {
    setLastSent(action.type);
    attempt.forget();
    aside.forget();
    const { run } = prompt?.optional.includes(action.type) ? aside : attempt;
    if (await run(() => table.send({ type: 'act', promptId, action, seen }))) {
      if (covered || action.type === open) setInterruption(null);
      setHint(null);
      if (routine && repeated === promptId && run === attempt.run) {
        const order = { kind: 'answer', decision: routine, action, repeat: true } as const;
        await aside.run(() => table.send({ type: 'leave-order', order }));
      }
    }
  };
  const askForHint = async (): Promise<void> => {
    if (attempt.busy) return;
    await attempt.run(async () => {
      const reply = await table.send({ type: 'hint' });
      if (!reply.ok || !reply.hint) return reply;
      const { type } = reply.hint.action;
      setHint({ ...reply.hint, promptId, serial: (given?.serial ?? 0) + 1 });
      setOverruled(false);
      setInterruption(prompt?.optional.includes(type) ? { type, since: promptId } : null);
      return reply;
    });
  };
  const guidance = covered ? cardNote(open) : prompt?.required && guidanceFor(view);
  const threats = prompt?.required ? threatsTo(view) : [];
  const awaited = waitingFor.map(({ faction }) => faction);
  const waiting =
    awaited.length > 0
      ? `Waiting for ${factionNames(awaited)}`
      : keyMoment
        ? 'A chance to play a card'
        : 'The game goes on…';
  const optional = prompt?.optional.filter((type) => !DEAL_ANSWERS.includes(type)) ?? [];
  const interrupt = (type: string): ReactElement => (
    <button
      key={type}
      className="button"
      data-optional={type}
      title={cardNote(type)?.[0]}
      onClick={() => setInterruption({ type, since: promptId })}
    >
      {actionLabel(view, type)}
    </button>
  );

  return (
    <section
      ref={section}
      id="decision"
      className="panel stack decision"
      tabIndex={-1}
      aria-labelledby="decision-title"
      aria-busy={attempt.busy}
      data-required={prompt?.required ?? false}
      data-decision={prompt?.decision}
      data-prompt={promptId}
      {...oneGesture}
    >
      <header className="row">
        <div className="grow">
          <p className="eyebrow">
            {prompt?.required ? (keyMoment ? KEY_MOMENT : KINDS[prompt.kind]) : nameOf('phase', view.table.phase)}
          </p>
          <h2 id="decision-title">{covered ? actionLabel(view, open) : prompt?.required ? prompt.title : waiting}</h2>
          {!prompt?.required && awaited.length > 0 && <p className="muted small">{awaitedFor(view)}</p>}
        </div>
        {prompt?.required && !room.settings.rated && (
          <button
            className="button quiet icon"
            aria-label="Hint"
            title={table.kind === 'exercise' ? 'Show me a good answer' : 'Ask the hard bot for a hint'}
            aria-disabled={attempt.busy}
            onClick={askForHint}
          >
            <Glyph name="hint" />
          </button>
        )}
        {canUndo && (
          <button
            className="button quiet icon"
            aria-label="Undo"
            title="Undo my last action"
            onClick={() => attempt.run(() => table.send({ type: 'undo' }))}
          >
            <Glyph name="undo" />
          </button>
        )}
      </header>
      {guidance && (
        <p className="muted small guidance">
          {guidance[0]} <RuleLink rule={guidance[1]} />
        </p>
      )}
      {threats.length > 0 && <p className="small threat">{threats.join(' ')}</p>}
      <UndoVote table={table} room={room} seat={view.seat} />
      {room.hostClaim && <HostClaim table={table} room={room} />}
      {attempt.busy && lastSent === 'request-leader' && (
        // They are asked in private, so the reply is held and the table shows nobody as awaited.
        <p className="notice" role="status">
          Waiting for the Tleilaxu to name a price.
        </p>
      )}
      {!isPaused && <KeyMoment table={table} play={play} />}
      {!isPaused && <Clocks room={room} play={play} />}
      {botPlaying && (
        <button className="button primary" onClick={() => attempt.run(() => table.send({ type: 'take-back' }))}>
          A bot is playing for you: take your seat back
        </button>
      )}
      {hint && !overruled && (
        <p className="notice" role="status">
          <strong>Hint: {actionLabel(view, hint.action.type)}</strong>
          {Object.keys(hint.action).length > 1 && ', as filled in below'}. {hint.reason?.replace(/(?<![.!?])$/, '.')}
        </p>
      )}
      <Alert>{attempt.error ?? aside.error}</Alert>
      {routine && !covered && (
        <Check
          label="Answer this the same way from now on"
          checked={repeated === promptId}
          onChange={(on) => setRepeated(on ? promptId : null)}
        />
      )}
      {prompt?.required && !covered && (
        <Answers
          key={`${promptId}/${hint?.serial}`}
          view={view}
          suggested={hint?.action}
          busy={attempt.busy}
          onSubmit={act}
          onEdit={overrule}
        />
      )}
      {open && !covered && <h3>{actionLabel(view, open)}</h3>}
      {open ? (
        <ActionForm
          key={`${open}/${given?.serial}`}
          view={view}
          type={open}
          initial={hint?.action.type === open ? hint.action : undefined}
          busy={aside.busy}
          onSubmit={act}
          onEdit={overrule}
        >
          <button type="button" className="button" onClick={() => setInterruption(null)}>
            Cancel
          </button>
        </ActionForm>
      ) : (
        <>
          {prompt?.decision === 'bidding/bid' && (
            <p className="small">
              {!prompt.actions.includes('bid') && <span className="muted">You cannot afford a bid. </span>}
              <button
                className="link"
                onClick={() => attempt.run(() => table.send({ type: 'orders', orders: { bidCeiling: 0 } }))}
              >
                Pass on the rest of this turn’s cards
              </button>
            </p>
          )}
          <Offers view={view} onSubmit={act} />
          {optional.some((type) => !TABLE_TALK.includes(type)) && (
            <div className="wrap optional" role="group" aria-label="Cards and powers you may use now">
              {optional.filter((type) => !TABLE_TALK.includes(type)).map(interrupt)}
            </div>
          )}
          {optional.some((type) => TABLE_TALK.includes(type)) && (
            <details className="optional">
              <summary>{optional.includes('allowance') ? 'Your ally, bribes and deals' : 'Bribes and deals'}</summary>
              <div className="wrap">{optional.filter((type) => TABLE_TALK.includes(type)).map(interrupt)}</div>
            </details>
          )}
        </>
      )}
      {table.kind === 'room' && !isPaused && (view.seat !== 'spectator' || table.state.you?.member === room.host) && (
        <IdleSeats table={table} room={room} play={play} />
      )}
    </section>
  );
}

const KEY_MOMENT = 'Your chance · you are asked whatever you hold';

const KINDS = {
  open: 'Your turn',
  sealed: 'Your turn · sealed until all have chosen',
  private: 'Your turn · nobody knows you are asked',
  window: 'Your chance · nobody knows you are asked',
  optional: '',
};

/** What the table is waiting for, as far as its public state tells. */
function awaitedFor({ table, awaiting }: View): string {
  if (table.battle)
    return {
      preparation: 'to prepare for battle',
      plans: 'to make a battle plan',
      revealed: 'to act on the revealed plans',
      decided: 'to settle the battle',
    }[table.battle.stage];
  if (table.auction) return 'to decide on the card for sale';
  if (table.shipmentTurn && awaiting.includes(table.shipmentTurn.seat))
    return table.shipmentTurn.stage === 'shipment' ? 'to ship' : 'to move';
  const phases = {
    setup: 'to set up',
    storm: 'to settle the storm',
    blow: 'to decide on alliances or worms',
    revival: 'to revive',
    battle: 'to choose a battle',
  };
  return phases[table.phase as keyof typeof phases] ?? 'to use a power';
}
