import { useMemo, type ReactElement } from 'react';
import { Glyph } from '../art/Glyph';
import { ExerciseScreen } from '../exercise/ExerciseScreen';
import { RuleLink } from '../help/HelpProvider';
import { factionName } from '../lore/phrases';
import { links } from '../routes';
import { exerciseOf } from './exerciseOf';
import { FirstGame } from './FirstGame';
import type { Lesson, Step } from './lesson';
import { COURSE } from './lessons';
import { noteSolved } from './progress';

interface Props {
  lesson: Lesson;
  /** Counted from 1. */
  number: number;
}

function Paragraph({ text }: { text: string }): ReactElement {
  return <p>{text.split('**').map((part, index) => (index % 2 ? <b key={index}>{part}</b> : part))}</p>;
}

function Onward({ lesson, number }: Props): ReactElement {
  const following = COURSE.includes(lesson) ? COURSE[COURSE.indexOf(lesson) + 1] : undefined;
  const [link, title] = lesson.steps[number]
    ? [links.lesson(lesson.id, number + 1), lesson.steps[number].title]
    : [following && links.lesson(following.id, 1), following?.title];
  if (link)
    return (
      <a className="button primary" href={link}>
        Next: {title}
      </a>
    );
  return (
    <>
      <FirstGame seat={lesson.seat} primary>
        {COURSE.includes(lesson) ? 'Play your first game' : `Play a game as ${factionName(lesson.seat)}`}
      </FirstGame>
      <a className="button" href={links.learn}>
        All lessons
      </a>
    </>
  );
}

export function LessonScreen({ lesson, number, step }: Props & { step: Step }): ReactElement {
  const exercise = useMemo(() => exerciseOf(step, lesson.seat), [step, lesson]);
  const { length } = lesson.steps;
  const place = (
    <>
      <span>
        {COURSE.includes(lesson) && `${COURSE.indexOf(lesson) + 1}. `}
        {lesson.title}
        {length > 1 && ` · ${number} of ${length}`}
      </span>
      <a href={links.learn}>
        <Glyph name="back" size={12} /> Lessons
      </a>
    </>
  );
  return (
    <ExerciseScreen
      exercise={exercise}
      place={place}
      title={step.title}
      task={step.task}
      marks={step.marks}
      pointsAt={step.pointsAt}
      onward={<Onward lesson={lesson} number={number} />}
      onVerdict={({ right }) => right && noteSolved(lesson, number)}
      footnote={
        <>
          In the rules:
          {step.rules.map((rule) => (
            <RuleLink key={rule} rule={rule} />
          ))}
        </>
      }
    >
      {step.words.map((text) => (
        <Paragraph key={text} text={text} />
      ))}
    </ExerciseScreen>
  );
}
