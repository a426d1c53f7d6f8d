import type { Room } from '@xq/protocol';
import { Game } from '@xq/rules';

/** Gives the game of a room. It only saves replaying every move each time: the room is the truth. */
export class Referee {
  private game: Game | undefined;
  private readonly moves: string[] = [];

  gameOf(room: Room): Game {
    const { moves } = this;
    const wanted = room.game?.moves ?? [];
    this.game ??= new Game(room.settings.fen, { rules: room.settings.rules });
    let common = 0;
    while (common < moves.length && moves[common] === wanted[common]) common++;
    moves.length = common;
    while (this.game.ply() > common) this.game.undo();
    for (const move of wanted.slice(common)) moves.push(this.game.play(move).move);
    return this.game;
  }

  /** Plays a legal move in the game that `gameOf` last gave. */
  play(move: string): void {
    this.game?.play(move);
    this.moves.push(move);
  }
}
