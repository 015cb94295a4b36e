export interface Gesture {
  element: HTMLElement;
  /** For a drop-down list: the value to select. Anything else is clicked. */
  select?: string;
  /** It sends an action to the table. */
  acts?: boolean;
}

/**
 * What a restless player would touch next in the decision panel, given three random numbers. It knows the form's
 * controls and nothing of the rules. The browser tests send it into the page, so it refers to nothing outside itself.
 */
export function nextGesture([mood, which, how]: number[]): Gesture | null {
  const all = (selector: string, within: ParentNode = document) => [...within.querySelectorAll<HTMLElement>(selector)];
  const anyOf = <T>(items: T[], roll: number) => items[Math.floor(roll * items.length)];

  const form = document.querySelector<HTMLElement>('.action-form');
  if (!form) {
    const answer = anyOf(all('[data-answer]'), which!);
    return answer ? { element: answer, acts: true } : null;
  }
  const unsettled = all('[data-settled="false"]', form)[0];
  const field = unsettled ?? (mood! < 0.55 ? anyOf(all('[data-settled]', form), which!) : undefined);
  const list = field?.querySelector('select');
  if (list) {
    const options = [...list.options].filter((option) => !option.disabled);
    return { element: list, select: anyOf(options, how!)!.value };
  }
  if (field) {
    // A text that is not accepted is mended by changing some other field.
    const scope = field === unsettled && !field.querySelector('button') ? form : field;
    const live = all('button:not([aria-disabled="true"], .confirm > *)', scope);
    const onward = live.filter((button) =>
      button.matches('[aria-label$=": more"], [aria-pressed="false"], [data-next]'),
    );
    const button = anyOf(onward.length > 0 && which! < 0.85 ? onward : live, how!);
    if (button) return { element: button };
  }
  return { element: form.querySelector<HTMLElement>('.confirm > .primary')!, acts: true };
}
