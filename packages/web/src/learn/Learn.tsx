import type { ReactElement } from 'react';
import { Emblem } from '../art/Emblem';
import { Glyph } from '../art/Glyph';
import { links } from '../routes';
import { Page, Trouble } from '../screens/Page';
import { FirstGame } from './FirstGame';
import type { Lesson } from './lesson';
import { COURSE, FACTION_LESSONS, LESSONS } from './lessons';
import { LessonScreen } from './LessonScreen';
import { stepsLeft, useProgress, type Progress } from './progress';

/** The list of lessons, or one step of one. */
export default function Learn({ id, step = '1' }: { id?: string; step?: string }): ReactElement {
  if (!id) return <Contents />;
  const lesson = LESSONS.find((each) => each.id === id);
  const found = lesson?.steps[Number(step) - 1];
  if (lesson && found) return <LessonScreen lesson={lesson} number={Number(step)} step={found} />;
  return (
    <Trouble title="No such lesson" message="There is no lesson at this address.">
      <a className="button primary" href={links.learn}>
        All lessons
      </a>
    </Trouble>
  );
}

const resume = (lesson: Lesson, progress: Progress): string =>
  links.lesson(lesson.id, stepsLeft(lesson, progress)[0] ?? 1);

function Tile({ lesson, progress }: { lesson: Lesson; progress: Progress }): ReactElement {
  const { glyph, seat, title, summary, steps } = lesson;
  const solved = steps.length - stepsLeft(lesson, progress).length;
  const isDone = solved === steps.length;
  return (
    <li>
      <a className="lesson-tile" href={resume(lesson, progress)} data-done={isDone}>
        {glyph ? <Glyph name={glyph} size={34} weight={1.3} /> : <Emblem faction={seat} size={38} />}
        <span className="grow">
          <strong>
            {COURSE.includes(lesson) && `${COURSE.indexOf(lesson) + 1}. `}
            {title}
          </strong>
          <span className="muted small">{summary}</span>
        </span>
        {isDone && (
          <span className="good">
            <Glyph name="check" size={20} weight={2.6} />
            <span className="unseen">Done</span>
          </span>
        )}
        {!isDone && solved > 0 && <span className="muted small">{`${solved} of ${steps.length}`}</span>}
      </a>
    </li>
  );
}

function Contents(): ReactElement {
  const progress = useProgress();
  const left = COURSE.filter((lesson) => stepsLeft(lesson, progress).length > 0);
  const [next] = left;
  const isBegun = COURSE.some((lesson) => stepsLeft(lesson, progress).length < lesson.steps.length);
  const tiles = (lessons: Lesson[]): ReactElement[] =>
    lessons.map((lesson) => <Tile key={lesson.id} lesson={lesson} progress={progress} />);
  return (
    <Page title="Learn to play">
      <section className="panel stack">
        <h2>The course</h2>
        <p>
          Ten short lessons at the real table, about 20 minutes in all, and you are ready for a game. You need know
          nothing, and a wrong move costs nothing.
        </p>
        <div className="wrap">
          {next && (
            <a className="button primary large" href={resume(next, progress)}>
              {isBegun ? `Go on: ${next.title}` : 'Begin the course'}
            </a>
          )}
          {isBegun && (
            <span className="muted">{`${COURSE.length - left.length} of ${COURSE.length} lessons done`}</span>
          )}
        </div>
        <ol className="lesson-tiles">{tiles(COURSE)}</ol>
        <div className="wrap">
          <FirstGame seat="atreides" primary={!next}>
            Play your first game
          </FirstGame>
          <span className="muted">Basic rules, as the Atreides, against three easy bots. With hints and undo.</span>
        </div>
      </section>
      <section className="panel stack lessons-end">
        <h2>The factions</h2>
        <p>Each breaks the rules in its own way. Take them in any order, a minute or two apiece.</p>
        <ul className="lesson-tiles">{tiles(FACTION_LESSONS)}</ul>
      </section>
    </Page>
  );
}
