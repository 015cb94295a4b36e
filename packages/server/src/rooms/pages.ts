import type { Update } from '@arrakis/table/protocol';

type History = Pick<Update, 'events' | 'chat'>;

/** Cuts history into parts of about `size` characters of JSON. Each carries on where the one before it ended. */
export function pagesOf({ events, chat }: History, size: number): History[] {
  // Empty lists stay on the first page: they tell a client what to drop.
  let page: History = { events: events && { ...events, items: [] }, chat: chat && { ...chat, items: [] } };
  const pages = [page];
  let filled = 0;
  const makeRoomFor = (item: unknown): void => {
    const { length } = JSON.stringify(item);
    if (filled > 0 && filled + length > size) {
      pages.push((page = {}));
      filled = 0;
    }
    filled += length;
  };
  events?.items.forEach((item, index) => {
    makeRoomFor(item);
    (page.events ??= { epoch: events.epoch, from: events.from + index, items: [] }).items.push(item);
  });
  chat?.items.forEach((item, index) => {
    makeRoomFor(item);
    (page.chat ??= { from: chat.from + index, items: [] }).items.push(item);
  });
  return pages;
}
