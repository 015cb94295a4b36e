/** HOUSE-5. */
import {
  allianceFormed,
  defineModule,
  endAlliance,
  nexusBegan,
  nexusHeld,
  statusOf,
  withHouseRule,
} from '../../authoring.js';

export const nexusBreaksAlliances = defineModule('nexus-breaks-alliances', withHouseRule('nexus-breaks-alliances'));

/** For each faction whose alliance this Nexus has ended: its ally, and the turn in which they had allied. */
const formerAlly = nexusBreaksAlliances.lasting('former-ally');
const formerSince = nexusBreaksAlliances.lasting('formerly-allied-on');

nexusBreaksAlliances.on(nexusBegan, 'HOUSE-5', (game) => {
  for (const seat of game.table.order) {
    const { ally, alliedOn } = statusOf(game.table, seat);
    if (!ally) continue;
    formerAlly.begin(game, 'phase', seat, ally);
    formerSince.begin(game, 'phase', seat, alliedOn);
    game.next(endAlliance({ seat }));
  }
});

/** A renewed alliance earns no fresh turn of grace from ALLY-10. */
nexusBreaksAlliances.on(allianceFormed, 'HOUSE-5', (game, { seats }) => {
  if (!formerAlly.holds(game, ...seats)) return;
  for (const seat of seats) statusOf(game.table, seat).alliedOn = Number(formerSince.values(game, seat)[0]);
});

nexusBreaksAlliances.on(nexusHeld, 'HOUSE-5', (game) => {
  formerAlly.end(game);
  formerSince.end(game);
});
