import { createContext, useContext, useEffect, useSyncExternalStore } from 'react';
import { Store } from '../sources/table';

/** How the decision in hand uses the map. Every list holds locations. */
export interface MapChoice {
  legal: readonly string[];
  chosen: readonly string[];
  /** Where the forces would come from, to draw the journey. */
  sources: readonly string[];
  /** Called for any location, so that a refusal can be explained. Returns false to let the inspector open instead. */
  pick(location: string): boolean;
}

const MapChoiceStore = createContext(new Store<MapChoice | null>(null));

export function useMapChoice(): MapChoice | null {
  const store = useContext(MapChoiceStore);
  return useSyncExternalStore(store.subscribe, () => store.state);
}

/** Lends the map to a form while it is mounted, if the form has a use for it. */
export function useLendMap(choice: MapChoice | null): void {
  const store = useContext(MapChoiceStore);
  useEffect(() => {
    if (!choice) return;
    store.set(choice);
    return () => store.set(null);
  }, [store, choice]);
}
