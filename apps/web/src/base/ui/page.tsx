import type { ComponentChildren, VNode } from 'preact';
import { useSettling } from './tap-guard.ts';
import './page.css';

interface PageProps {
  title: string;
  /** Buttons beside the title. */
  actions?: ComponentChildren;
  children: ComponentChildren;
}

/** A screen that scrolls: a title over a column of content. */
export function Page({ title, actions, children }: PageProps): VNode {
  return (
    <div class="page">
      <header>
        <h1>{title}</h1>
        {actions}
      </header>
      {children}
    </div>
  );
}

export function Card({ title, children }: { title?: string; children: ComponentChildren }): VNode {
  return (
    <section class="card stack">
      {title && <h2>{title}</h2>}
      {children}
    </section>
  );
}

/** A keyed row of a `.rows` list that changes by itself. It takes no tap while it is new or has just moved. */
export function Row({ index, children }: { index: number; children: ComponentChildren }): VNode {
  return <li data-settling={useSettling(index)}>{children}</li>;
}

/** A whole screen that only has something to say. */
export function Notice({
  title,
  children,
}: {
  title: string;
  children?: ComponentChildren;
}): VNode {
  return (
    <div class="notice">
      <h1>{title}</h1>
      {children}
    </div>
  );
}
