import { useSyncExternalStore } from 'react';

/** Addresses live in the fragment, so any static host can serve the table and a recovery key never reaches a log. */
export const links = {
  home: '#/',
  newSolo: '#/solo',
  solo: (id: string): string => `#/solo/${id}`,
  room: (id: string): string => `#/room/${id}`,
  watch: (id: string): string => `#/room/${id}/watch`,
  openRooms: '#/rooms',
  recover: (id: string, key: string): string => `#/room/${id}/recover/${key}`,
  /** Given a room, each leads back to it. */
  signIn: (room = ''): string => `#/sign-in/${room}`,
  signUp: (room = ''): string => `#/sign-up/${room}`,
  account: '#/account',
  myGames: '#/games',
  players: '#/players',
  player: (id: string): string => `#/players/${id}`,
  desk: (part = ''): string => `#/admin/${part}`,
  learn: '#/learn',
  lesson: (id: string, step: number): string => `#/learn/${id}/${step}`,
  replay: '#/replay',
  review: '#/review',
  puzzles: '#/puzzles',
  puzzle: (id: string): string => `#/puzzles/${id}`,
};

export const absolute = (link: string): string => new URL(link, location.href).href;

export function go(link: string): void {
  location.hash = link;
}

function onHashChange(listener: () => void): () => void {
  addEventListener('hashchange', listener);
  return () => removeEventListener('hashchange', listener);
}

export function useRoute(): string[] {
  const hash = useSyncExternalStore(onHashChange, () => location.hash);
  return hash.split('/').slice(1).filter(Boolean);
}
