/** A statement as fields of an action: its id, then only the blanks that it needs, then whether it is negated. */
import type { FactionId } from '../../../data/factions.js';
import type { Entity } from '../../../data/names.js';
import type { Picked } from '../../../kernel/action.js';
import type { NumberRange } from '../../../kernel/domain.js';
import type { ActionBuilder, Refusal, SeatView, TableView } from '../../../kernel/index.js';
import type { Scalar } from '../../../state/json.js';
import { kindOf, type Blank, type Statement } from './catalogue.js';

/** In the order they are asked. A blank with no entity is a number. */
const BLANKS: readonly [Blank, string, Entity | null][] = [
  ['faction', 'Faction', 'faction'],
  ['leader', 'Leader', 'leader'],
  ['card', 'Card', 'card'],
  ['class', 'Class of card', 'word'],
  ['spiceCard', 'Spice card', 'spice-card'],
  ['territory', 'Territory', 'territory'],
  ['kind', 'Kind', 'word'],
  ['amount', 'At least', null],
  ['upTo', 'At most', null],
];

/** The blanks of the field `statement` have their bare names, such as `card`. Those of `second` are like `secondCard`. */
function fieldFor(name: string, blank: string): string {
  return name === 'statement' ? blank : `${name}${blank.charAt(0).toUpperCase()}${blank.slice(1)}`;
}

/** The statement in the field of this name, as far as it has been filled in. */
export function statementIn(reader: TableView, picked: object, name: string): Statement | null {
  const fields = picked as Picked;
  const id = fields[name];
  if (typeof id !== 'string') return null;
  const filled = Object.keys(kindOf(reader, id).blanks).map((blank) => [blank, fields[fieldFor(name, blank)]] as const);
  return { id, not: fields[fieldFor(name, 'not')] === true, ...Object.fromEntries(filled) };
}

interface StatementField<Fields> {
  label: string;
  /** The faction that it is about. */
  about: (view: SeatView, picked: Fields) => FactionId;
  /** Statement ids, and null if the field may be left out. */
  options: (view: SeatView, picked: Fields) => readonly (string | null)[];
  when?: (view: SeatView, picked: Fields) => boolean;
  /** Judges the whole statement. It must accept either it or its opposite, or the search for choices would be long. */
  refuse?: (view: SeatView, picked: Fields) => Refusal | null;
}

/** Read it back with `statementIn`. */
export function withStatement<Args, Fields>(
  action: ActionBuilder<Args, Fields>,
  name: string,
  { label, about, options, when = () => true, refuse }: StatementField<Fields>,
): ActionBuilder<Args, Fields> {
  const idIn = (picked: Fields): string | null => (picked as Picked)[name] as string | null;
  action.one<string, string | null>(name, { of: 'word', label, when, default: null, options });

  for (const [blank, blankLabel, of] of BLANKS) {
    const needed = (view: SeatView, picked: Fields): boolean => {
      const id = idIn(picked);
      return id !== null && blank in kindOf(view, id).blanks;
    };
    const candidates = (view: SeatView, picked: Fields): unknown =>
      kindOf(view, idIn(picked) ?? '').blanks[blank](
        view,
        about(view, picked),
        statementIn(view, picked as object, name) ?? {},
      );
    const spec = { label: blankLabel, when: needed };
    if (of) {
      const listed = candidates as (view: SeatView, picked: Fields) => Scalar[];
      action.one<string, Scalar>(fieldFor(name, blank), { ...spec, of, default: null, options: listed });
    } else {
      const range = candidates as (view: SeatView, picked: Fields) => NumberRange;
      action.number(fieldFor(name, blank), { ...spec, default: 0, range });
    }
  }

  action.flag(fieldFor(name, 'not'), {
    label: 'Its opposite',
    when: (_, picked) => idIn(picked) !== null,
    refuse: (view, picked) => refuse?.(view, picked) ?? null,
  });
  return action;
}
