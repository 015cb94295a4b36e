import type { DecisionId, Prompt, View } from '@arrakis/engine';
import { CARD_LORE, CHOAM_EFFECTS } from '../lore/cards';
import { DECISION_LORE, type Note } from '../lore/decisions';
import { pieceLore, type FamilyId } from '../lore/pieces';
import { territoryOf } from '../table/facts';
import { tokensOf } from '../table/pieces';

/** Decisions about a token on the map, which their arguments name by its place. */
const ABOUT_A_TOKEN: Partial<Record<DecisionId, FamilyId>> = {
  'ambassadors/trigger': 'ambassador',
  'discoveries/reveal': 'discovery',
};

const A_CHANCE: Note = ['You may play a card or use a power now. Pass to keep it for later.', 'TURN-10'];
const A_SECOND_MOVE: Note = ['Moving again spends the card. If you do not move, you keep it.', 'CARD-16'];

/** What an action does, if it plays the card that it is named after. */
export function cardNote(type: string): Note | undefined {
  const card = CARD_LORE[type];
  return CHOAM_EFFECTS[type] ?? (card && [card.text, card.rule]);
}

function tokenNote(view: View, family: FamilyId, { territory, location: place }: Prompt['args']): Note | undefined {
  const token = tokensOf(view).find(
    ({ family: its, location }) =>
      its === family && location && (location === place || territoryOf(location) === territory),
  );
  const lore = pieceLore(family, token?.id ?? null);
  return lore && [lore.text, lore.rule];
}

/** A line under the question, for a player who does not know every power by heart. */
export function guidanceFor(view: View): Note | undefined {
  const { prompt } = view;
  if (!prompt?.decision) return undefined;
  const family = ABOUT_A_TOKEN[prompt.decision];
  if (family) return tokenNote(view, family, prompt.args);
  if (prompt.decision === 'move/move' && prompt.args.card === 'hajr') return A_SECOND_MOVE;
  const note = DECISION_LORE[prompt.decision];
  if (note && prompt.decision === 'storm/dial' && view.table.storm === null) return [note[0], 'STORM-1'];
  if (note?.[1] === 'ALLY-7' && tokensOf(view).some(({ family, holder }) => family === 'nexus' && holder === view.seat))
    return [`${note[0]} Taking an ally discards your Nexus card.`, note[1]];
  const [only, other] = prompt.actions.filter((type) => type !== 'pass' && !prompt.optional.includes(type));
  const played = only && !other ? cardNote(only) : undefined;
  return note ?? played ?? (prompt.decision === 'windows/open' ? A_CHANCE : undefined);
}
