import { BOARD_ASPECT } from '@xq/board';
import type { ComponentChildren, VNode } from 'preact';
import './game-layout.css';

interface GameLayoutProps {
  /** For screen readers. */
  title: string;
  /** For a screen that sets `--reserved` or `--side` to other sizes. */
  class?: string;
  /** The player at the far side of the board. */
  top?: ComponentChildren;
  board: ComponentChildren;
  bottom?: ComponentChildren;
  /** Takes the room that is left, and is a size container named `panel`. */
  panel: ComponentChildren;
  /** A row of `ActionButton`s. */
  actions: ComponentChildren;
  /** A `ResultCard` or the like, laid over the panel and never over the middle of the board. */
  overlay?: ComponentChildren;
}

/** A screen that never scrolls: the largest board that leaves room for the rest. */
export function GameLayout(props: GameLayoutProps): VNode {
  return (
    <div class={`game-room ${props.class ?? ''}`} style={{ '--aspect': BOARD_ASPECT }}>
      <h1 class="visually-hidden">{props.title}</h1>
      <div class="game-layout">
        <div class="game-top">{props.top}</div>
        <div class="game-board">{props.board}</div>
        <div class="game-bottom">{props.bottom}</div>
        <div class="game-panel">{props.panel}</div>
        <div class="game-actions">{props.actions}</div>
        {props.overlay && <div class="game-overlay">{props.overlay}</div>}
      </div>
    </div>
  );
}
