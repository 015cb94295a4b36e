import type { Prompt, SeatView, View } from '@arrakis/engine';

export function plainPrompt({ seat, required, decision, title, kind, args, actions, optional }: Prompt): Prompt {
  return { seat, required, decision, title, kind, args, actions, optional };
}

/** A view as plain JSON, to be written out at once: its parts are the live game's own. */
export function plainView({ seat, table, secrets, shared, awaiting, prompt }: SeatView): View {
  return { seat, table, secrets, shared, awaiting, prompt: prompt && plainPrompt(prompt) };
}
