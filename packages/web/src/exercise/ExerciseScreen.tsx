import type { TerritoryId } from '@arrakis/engine';
import { useEffect, useEffectEvent, useMemo, useRef, type ReactElement, type ReactNode } from 'react';
import { Glyph } from '../art/Glyph';
import { useRoomState } from '../sources/useTable';
import { TableScreen } from '../table/TableScreen';
import type { Exercise, Verdict } from './exercise';
import { ExerciseTable } from './ExerciseTable';

/** A part of the table that the words can point at. */
export type Part = 'phases' | 'seats' | 'shield' | 'records';

interface Props {
  /** It must keep its identity, or the try begins afresh. */
  exercise: Exercise;
  /** Over the title: where this stands in a course or a set, and the way back. */
  place: ReactNode;
  title: string;
  /** What there is to know. */
  children?: ReactNode;
  /** What to do, in a sentence. */
  task: string;
  /** Closes the coach's panel, such as with links to the rules. */
  footnote?: ReactNode;
  /** Territories to ring on the map. A phone's map opens on them. */
  marks?: readonly TerritoryId[];
  pointsAt?: Part;
  /** What is offered after a right answer: the way on. */
  onward: ReactNode;
  /** What else is offered after a wrong one, beside "Try again". */
  otherwise?: ReactNode;
  onVerdict?(verdict: Verdict): void;
}

/** On a phone the map stands over the decision, and is kept in sight if the words point at it. */
function toTheDecision(withMap: boolean): void {
  document.querySelector(withMap ? '.board' : '.now')?.scrollIntoView({ block: 'start' });
  document.querySelector<HTMLElement>('.now > #decision')?.focus({ preventScroll: true });
}

/** The real table, with a coach beside it and a verdict where the decision was. */
export function ExerciseScreen(props: Props): ReactElement {
  const { exercise, place, title, children, task, footnote, marks, pointsAt, onward, otherwise, onVerdict } = props;
  const table = useMemo(() => new ExerciseTable(exercise), [exercise]);
  useRoomState(table);
  const { verdict } = table;
  const heading = useRef<HTMLHeadingElement>(null);

  useEffect(() => {
    scrollTo(0, 0);
    heading.current?.focus({ preventScroll: true });
  }, [table]);
  const report = useEffectEvent((given: Verdict) => onVerdict?.(given));
  useEffect(() => {
    if (verdict) report(verdict);
  }, [verdict]);

  const goal = (
    <p className="task">
      <strong>Your task.</strong> {task}
    </p>
  );
  const coach = (
    <section className="panel stack coach" aria-label="Coach" data-points-at={pointsAt}>
      <header className="stack tight">
        <div className="row coach-place">{place}</div>
        <h2 id="coach-title" ref={heading} tabIndex={-1}>
          {title}
        </h2>
      </header>
      {children}
      {goal}
      <div className="wrap">
        <button className="button to-decision" onClick={() => toTheDecision(marks !== undefined)}>
          Go to the decision
        </button>
        <button className="button" onClick={() => table.tryAgain()}>
          <Glyph name="undo" /> Start again
        </button>
      </div>
      {footnote && <p className="wrap spaced muted small">{footnote}</p>}
    </section>
  );
  const judged = verdict && (
    <VerdictPanel verdict={verdict}>
      {verdict.right && onward}
      <button className={`button ${verdict.right ? '' : 'primary'}`} onClick={() => table.tryAgain()}>
        Try again
      </button>
      {!verdict.right && otherwise}
    </VerdictPanel>
  );
  const judging = table.isJudging && (
    <p id="decision" className="panel" role="status" tabIndex={-1}>
      Judging your answer…
    </p>
  );
  return <TableScreen table={table} coaching={{ coach, reminder: goal, verdict: judged ?? judging, marks }} />;
}

/** It takes the decision's id, since that is where the focus comes home to. */
function VerdictPanel({
  verdict: { right, words },
  children,
}: {
  verdict: Verdict;
  children: ReactNode;
}): ReactElement {
  const panel = useRef<HTMLElement>(null);
  useEffect(() => {
    panel.current?.scrollIntoView({ block: 'nearest' });
  }, []);
  return (
    <section
      ref={panel}
      id="decision"
      className="panel stack judgement"
      tabIndex={-1}
      aria-labelledby="judgement-title"
      aria-describedby="judgement-words"
      data-right={right}
    >
      <h2 id="judgement-title" className="row">
        <Glyph name={right ? 'check' : 'close'} weight={2.6} /> {right ? 'Well played' : 'Not this time'}
      </h2>
      <p id="judgement-words">{words}</p>
      <div className="confirm">{children}</div>
    </section>
  );
}
