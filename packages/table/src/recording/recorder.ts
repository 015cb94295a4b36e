/** Records a game move by move, while the rules that play it are there to say what everyone sees. */
import { describeEvent, type Game, type GameEvent } from '@arrakis/engine';
import jsonPatch, { type Operation } from 'fast-json-patch';
import { digest } from 'ohash';
import { pictureOf, type Picture } from './picture.js';

/**
 * What came of one move, as JSON text: a host only stores it, and text is cheap to copy. It holds every secret, so the
 * host keeps it to itself until the game is over.
 */
export type Scene = string;

export interface SceneContents {
  /** One for each of the move's events. */
  sentences: string[];
  picture?: Picture;
  patch?: Operation[];
}

export class Recorder {
  /** The picture that the scenes so far lead to, if the next one may be a patch of it. */
  private last: { picture: Picture; json: string } | null = null;

  /**
   * To go on with a recording, give its game as it stands and the `mark` of its last scene. Should they not match, as
   * after an undo or an upgrade, the next scene holds a whole picture.
   */
  constructor(game?: Game, mark?: string) {
    if (!game) return;
    this.last = take(game);
    if (this.mark !== mark) this.last = null;
  }

  get mark(): string | undefined {
    return this.last ? digest(this.last.json) : undefined;
  }

  /** Call it after every move, and after the setup. Each turn begins with a whole picture, for a reader to jump to. */
  record(game: Game, events: readonly GameEvent[]): Scene {
    const before = this.last?.picture;
    const { picture } = (this.last = take(game));
    const sentences = events.map(describeEvent);
    const shown =
      before?.table.turn === picture.table.turn ? { patch: jsonPatch.compare(before, picture) } : { picture };
    return JSON.stringify({ sentences, ...shown } satisfies SceneContents);
  }
}

function take(game: Game): { picture: Picture; json: string } {
  const json = JSON.stringify(pictureOf(game));
  return { picture: JSON.parse(json) as Picture, json };
}
