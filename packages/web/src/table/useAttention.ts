import { useEffect } from 'react';
import { usePreferences } from '../sources/preferences';

let audio: AudioContext | undefined;

/** Two low beats, like a thumper in the sand. */
export function thump(): void {
  audio ??= new AudioContext();
  for (const delay of [0, 0.22]) {
    const start = audio.currentTime + delay;
    const tone = new OscillatorNode(audio, { type: 'triangle' });
    const level = new GainNode(audio);
    tone.frequency.setValueAtTime(260, start).exponentialRampToValueAtTime(90, start + 0.18);
    level.gain.setValueAtTime(0.5, start).exponentialRampToValueAtTime(0.001, start + 0.3);
    tone.connect(level).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.3);
  }
}

/** Tells a player who has looked away that the table is waiting. `asked` is the decision's title, or null. */
export function useAttention(asked: string | null, otherwise: string): void {
  const { sound, notify } = usePreferences();
  const waiting = asked !== null;

  useEffect(() => {
    document.title = `${waiting ? '● Your turn' : otherwise} · Arrakis`;
  }, [waiting, otherwise]);

  useEffect(() => {
    if (waiting && sound) thump();
  }, [waiting, sound]);

  useEffect(() => {
    if (!asked || !notify || document.hasFocus() || globalThis.Notification?.permission !== 'granted') return;
    try {
      const notification = new Notification('Your turn on Arrakis', {
        body: asked,
        tag: 'arrakis-turn',
        icon: '/icon.svg',
      });
      notification.onclick = () => window.focus();
      return () => notification.close();
    } catch {
      // Android allows notifications only from a service worker; the tab's title still changes.
    }
  }, [asked, notify]);
}
