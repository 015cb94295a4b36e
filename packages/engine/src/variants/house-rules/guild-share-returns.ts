/** HOUSE-6. */
import { allOf, allyOf, defineModule, receivers, withFaction, withHouseRule } from '../../authoring.js';

export const guildShareReturns = defineModule(
  'guild-share-returns',
  allOf(withHouseRule('guild-share-returns'), withFaction('guild')),
);

guildShareReturns.adjust(receivers, 'HOUSE-6', (receipts, { table }, { bill, price }) => {
  const isAllysFare = bill.purpose === 'shipment' && bill.seat === allyOf(table, 'guild');
  return isAllysFare && !bill.marks.includes('bank')
    ? [{ to: 'guild', amount: price, power: 'shipment-income' }]
    : receipts;
});
