/** What a program is sent with each decision or offer: all of it, the parts that it named, or only what changed. */
import { choices, FACTION_IDS, Game, type SeatView } from '@arrakis/engine';
import { must } from '@arrakis/engine/host';
import { Mirror } from '@arrakis/table';
import { plainPrompt, plainView } from './plain-view.js';

type Fields = Record<string, unknown>;

/** Each is worked out only if it is sent. */
const PARTS: Record<string, (view: SeatView) => unknown> = {
  view: plainView,
  prompt: ({ prompt }) => prompt && plainPrompt(prompt),
  choices: (view) => choices(view, {}),
};

/** All that a hello's `send` may name. */
export function sendable(): string[] {
  const game = Game.create({ rules: 'basic', factions: FACTION_IDS.slice(0, 2), modules: [] }, '');
  const view = plainView(game.view(must(game.asked[0], 'a first decision')));
  const { table, secrets, shared, prompt } = view;
  const parents = { view, 'view.table': table, 'view.secrets': secrets, 'view.shared': shared, prompt };
  const fields = Object.entries(parents).flatMap(([name, part]) =>
    Object.keys(part ?? {}).map((key) => `${name}.${key}`),
  );
  return [...Object.keys(PARTS), ...fields];
}

function place(message: Fields, path: readonly string[], view: SeatView): void {
  const [part = '', ...keys] = path;
  if (keys.length === 0) return void (message[part] = PARTS[part]?.(view));
  let value: unknown = part === 'view' ? view : view.prompt;
  let parent = message;
  let name = part;
  for (const key of keys) {
    parent = (parent[name] ??= {}) as Fields;
    value = (value as Fields)[(name = key)];
  }
  parent[name] = name === 'prompt' ? PARTS.prompt?.(view) : value;
}

/** Gives the fields that follow a message's `type` and `seed`. They are live, so write them out at once. */
export function messenger(send: readonly string[] = Object.keys(PARTS), changes = false): (view: SeatView) => object {
  // A field of a part that is sent whole would be written into the live game.
  const paths = send.filter((path) => !send.some((other) => path.startsWith(`${other}.`))).map((it) => it.split('.'));
  const mirror = changes ? new Mirror() : null;
  return (view) => {
    const message: Fields = {};
    for (const path of paths) place(message, path, view);
    return mirror ? { changes: mirror.changesTo(message) } : message;
  };
}
