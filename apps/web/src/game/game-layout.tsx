import { BOARD_ASPECT } from '@xq/board';
import type { ComponentChildren, VNode } from 'preact';
import { useSettling } from '../base/ui/tap-guard.ts';
import './game-layout.css';

export interface GameLayoutProps {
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
  /** Changes whenever the buttons do by themselves, as when the opponent ends the game. */
  actionsKey?: string;
  /** A `ResultCard` or the like, laid over the panel. One that replaces another needs a `key`. */
  overlay?: VNode | false;
}

function Overlay({ children }: { children: VNode }): VNode {
  return (
    <div class="game-overlay" data-settling={useSettling(children.key)}>
      {children}
    </div>
  );
}

/** A screen that never scrolls: the largest board that leaves room for the rest. */
export function GameLayout(props: GameLayoutProps): VNode {
  const settling = useSettling(props.actionsKey);
  return (
    <div class={`game-room ${props.class ?? ''}`} style={{ '--aspect': BOARD_ASPECT }}>
      <h1 class="visually-hidden">{props.title}</h1>
      <div class="game-layout">
        <div class="game-top">{props.top}</div>
        <div class="game-board">{props.board}</div>
        <div class="game-bottom">{props.bottom}</div>
        <div class="game-panel">{props.panel}</div>
        <div class="game-actions" data-settling={props.actionsKey ? settling : undefined}>
          {props.actions}
        </div>
        {props.overlay && <Overlay>{props.overlay}</Overlay>}
      </div>
    </div>
  );
}
