import type { Room } from '@xq/protocol';
import { Game } from '@xq/rules';
import '@xq/rules/china';

/** Keeps a room's `Game` between commands, so that its moves are not replayed for each one. */
export class GameCache {
  private game: Game | undefined;
  private readonly moves: string[] = [];

  /** The game with the room's moves, whatever was played in the cache before. */
  gameOf(room: Room): Game {
    const { moves } = this;
    const wanted = room.game?.moves ?? [];
    this.game ??= new Game(room.settings.fen, { rules: room.settings.rules });
    let common = 0;
    while (common < moves.length && moves[common] === wanted[common]) common++;
    moves.length = common;
    while (this.game.ply() > common) this.game.undo();
    for (const move of wanted.slice(common)) this.play(move);
    return this.game;
  }

  /** Plays a legal move in the game that `gameOf` last gave. */
  play(move: string): void {
    this.game?.play(move);
    this.moves.push(move);
  }
}
