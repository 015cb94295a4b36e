/** HOUSE-7. */
import {
  alliesMeet,
  allOf,
  allyOf,
  defineModule,
  hasForcesIn,
  occupies,
  withAdvanced,
  withHouseRule,
} from '../../authoring.js';

const BG = 'bene-gesserit';

export const advisorsBesideAllies = defineModule(
  'advisors-beside-allies',
  allOf(withHouseRule('advisors-beside-allies'), withAdvanced(BG)),
);

advisorsBesideAllies.adjust(alliesMeet, 'HOUSE-7', (meet, { table }, { seat, territory, advisors }) => {
  if (seat !== BG && allyOf(table, seat) !== BG) return meet;
  // Forces that arrive take the stance of any that are there (BG-17).
  const areFighters = hasForcesIn(table, BG, territory) ? occupies(table, BG, territory) : !advisors;
  return meet && areFighters;
});
