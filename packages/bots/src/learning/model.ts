/** A model, and the plain data that it is stored and sent as. */
import type { Kind } from './menus/index.js';
import { Network, ROW_NAMES } from './network.js';

export interface Model {
  /** The built-in bot that it leans on, and that takes the decisions which it has no network for. */
  base: { name: string; weights?: Record<string, number> };
  /** It has copied a teacher, and so does not ask its base bot where it has a network. */
  taught: boolean;
  policies: Partial<Record<Kind, Network>>;
  /** Gives each faction's share of the win. */
  value: Network;
  /** Guesses the cards in other hands. */
  hands?: Network;
}

export interface NetworkData {
  hidden: number;
  /** The name of each row. A feature that is not named has no effect. */
  features: string[];
  /** The rows, as 32-bit floats in Base64, low byte first. */
  weights: string;
}

/** Node and every browser have it, but this package is compiled without the types of either. */
declare function atob(base64: string): string;

const ROWS = new Map(ROW_NAMES.map((name, row) => [name, row]));

/** Throws if the data names a feature that this release does not have, or is not whole. */
export function networkFrom({ hidden, features, weights }: NetworkData): Network {
  const network = new Network(hidden);
  const { width } = network;
  const text = atob(weights);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  if (bytes.length !== 4 * width * features.length) throw new Error('its weights do not match its features');
  const rows = new Float32Array(bytes.buffer);
  if (!rows.every(Number.isFinite)) throw new Error('one of its weights is not a number');
  features.forEach((name, at) => {
    const row = ROWS.get(name);
    if (row === undefined) throw new Error(`it uses the feature "${name}", which needs a newer release of Arrakis`);
    network.weights.set(rows.subarray(at * width, (at + 1) * width), row * width);
  });
  return network;
}
