/** A bot that is another program, spoken to in JSON Lines (docs/protocol.md). */
import type { BotTools, Interests } from '@arrakis/bots';
import { choices, type SeatView } from '@arrakis/engine';
import { z } from 'zod';
import type { Go } from '../game/go.js';
import type { Player } from '../game/play.js';
import { quoted } from '../input/error.js';
import { askLevel, Delegates } from './delegates.js';
import { interestsSchema } from './interests.js';
import { messenger, sendable } from './messages.js';
import { Program } from './process.js';
import type { BotSpec } from './spec.js';

export const PROTOCOL = 1;

const helloSchema = z.looseObject({ protocol: z.literal(PROTOCOL) });
const partSchema = z.string().superRefine((part, context) => {
  const valid = sendable();
  if (!valid.includes(part)) context.addIssue(`${quoted(part)} is no part of a message. Valid: ${valid.join(', ')}`);
});
const wishesSchema = z.object({
  offers: z.boolean().default(false),
  interests: interestsSchema.optional(),
  send: z.array(partSchema).optional(),
  changes: z.boolean().optional(),
});

// Not a union: its misses would cost more than all the rest of reading an answer.
const answerSchema = z
  .object({
    partial: z.record(z.string(), z.json()).nullish(),
    delegate: z.string().nullish(),
    action: z.looseObject({ type: z.string() }).nullish(),
  })
  .refine(({ partial, delegate, action }) => partial || typeof delegate === 'string' || action !== undefined);

type Answer = z.infer<typeof answerSchema>;

interface Session {
  program: Program;
  offers: boolean;
  interests: Interests | undefined;
  describe(view: SeatView): object;
}

/** A thread keeps one copy of each program for all its games, and starts another after a fault. */
const sessions = new Map<string, Session>();

async function startSession(source: string, timeout: number): Promise<Session> {
  const program = new Program(source.slice('exec:'.length));
  const hello = await program.within(timeout, () =>
    program.exchange({ type: 'hello', protocol: PROTOCOL }, helloSchema, `{"protocol": ${PROTOCOL}}`),
  );
  const { data, error } = wishesSchema.safeParse(hello);
  if (!data) {
    const causes = error.issues.map(({ path, message }) => `${path.join('.')}: ${message}`);
    throw program.stop('crash', `Its hello is refused. ${causes.join('. ')}.`);
  }
  const { offers, interests, send, changes } = data;
  const session = { program, offers, interests, describe: messenger(send, changes) };
  sessions.set(source, session);
  return session;
}

/** Answers the program's questions about its choices, until it names an action or a delegate. */
async function converse({ program, describe }: Session, go: Go, view: SeatView, tools: BotTools): Promise<Answer> {
  let message: object = { type: go.kind, seed: Math.floor(tools.random() * 2 ** 31), ...describe(view) };
  for (;;) {
    const answer = await program.exchange(message, answerSchema, 'an object with "action", "partial" or "delegate"');
    if (!answer.partial) return answer;
    message = { type: 'choices', partial: answer.partial, choices: choices(view, answer.partial) };
  }
}

export function programPlayer({ name, source }: BotSpec, timeout: number): Player {
  const delegates = new Delegates();

  async function consult(session: Session, view: SeatView, tools: BotTools, go: Go): Promise<unknown> {
    try {
      const { action, delegate } = await session.program.within(timeout, () => converse(session, go, view, tools));
      if (typeof delegate !== 'string') return action;
      delegates.note(go, view, delegate);
      // The program's seed was drawn from the stream, and the delegate must play as it would alone.
      return askLevel(delegate, go, view, go.tools());
    } finally {
      if (session.program.failure) sessions.delete(source);
    }
  }

  function ask(view: SeatView, tools: BotTools, go: Go): unknown {
    const session = sessions.get(source);
    // Its interests are known only once it has said hello.
    if (!session) return startSession(source, timeout).then(() => ask(view, tools, go));
    const answer = go.unasked(session.interests);
    if (answer !== undefined) return answer;
    if (go.kind === 'offer' && !session.offers) return delegates.offer(view, tools, go);
    return view.prompt && consult(session, view, tools, go);
  }

  return {
    name,
    greet: async () => sessions.get(source) ?? startSession(source, timeout),
    bot: { decide: ask, offer: ask },
  };
}

/** Stops the programs that this thread started. The pool does this for its own threads. */
export function stopPrograms(): void {
  for (const { program } of sessions.values()) program.stop('crash', 'It was stopped.');
  sessions.clear();
}
