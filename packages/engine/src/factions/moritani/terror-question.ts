/** What Truthtrance can ask of a face-down Terror token (CARD-20). */
import { addFact, defineModule, distinct, shuffle, territoryName, titled, withFaction } from '../../authoring.js';
import { terror, TERROR_TOKENS, terrorFaces, terrorIn } from '../../mechanisms/terror-tokens.js';

export const terrorQuestion = defineModule('terror-question', withFaction('moritani'));

addFact(terrorQuestion, {
  id: 'terror-token-is',
  askable: ({ table }, seat) => seat === 'moritani' && terror.of(table).board.length > 0,
  blanks: { territory: ({ table }) => distinct(terror.of(table).board), kind: () => TERROR_TOKENS },
  words: ({ territory, kind }, truth) =>
    `${truth ? 'has' : 'does not have'} ${titled(kind)} face down in ${territoryName(territory)}`,
  isTrue: (game, _, { territory, kind }) => terrorIn(game, territory).some((token) => token === kind),
  basis: ({ table }, _, { territory }) => terror.of(table).changes[territory] ?? 0,
  arrange: ({ world, view, random }) => {
    if (view.seat === 'moritani') return;
    const faces = terrorFaces.of(world.secrets('moritani'));
    const places = shuffle(
      random,
      faces.map(({ at }) => at),
    );
    faces.forEach((face, index) => (face.at = places[index] ?? null));
  },
});
