/** Records a game move by move, while the rules that play it are there to say what everyone sees. */
import { describeEvent, save, type Game, type GameEvent } from '@arrakis/engine';
import type { Operation } from 'fast-json-patch';
import { digest } from 'ohash';
import { Mirror } from '../mirror.js';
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

/** Most of a picture is in its game's save, which a host writes out anyway. */
const markOf = ({ table, secrets, confidences, lot, ...workedOut }: Picture, saved: string): string =>
  digest(digest(saved) + JSON.stringify(workedOut));

export class Recorder {
  /** Where the scenes so far lead, if the next one may be a patch of that. `picture` points into the game. */
  private last: { picture: Picture; turn: number; mirror: Mirror } | null = null;

  /**
   * To go on with a recording, give its game as it stands and the mark of its last scene. Should they not match, as
   * after an undo or an upgrade, the next scene holds a whole picture.
   */
  constructor(game?: Game, mark?: string) {
    if (!game) return;
    const picture = pictureOf(game);
    if (markOf(picture, save(game.state)) === mark) this.startFrom(picture);
  }

  /** The last scene's mark, given its game's save. Ask before the game goes on. */
  markWith(saved: string): string | undefined {
    return this.last ? markOf(this.last.picture, saved) : undefined;
  }

  /** Call it if the game last recorded will never change, so that no copy of its picture need be kept. */
  relyOnLast(): void {
    if (this.last) this.last.mirror = new Mirror(this.last.picture, true);
  }

  /** Call it after every move, and after the setup. Each turn begins with a whole picture, for a reader to jump to. */
  record(game: Game, events: readonly GameEvent[]): Scene {
    const picture = pictureOf(game);
    const scene: SceneContents = { sentences: events.map(describeEvent) };
    if (this.last?.turn === picture.table.turn) {
      this.last.picture = picture;
      scene.patch = this.last.mirror.changesTo(picture);
    } else {
      this.startFrom(picture);
      scene.picture = picture;
    }
    return JSON.stringify(scene);
  }

  private startFrom(picture: Picture): void {
    this.last = { picture, turn: picture.table.turn, mirror: new Mirror(picture) };
  }
}
