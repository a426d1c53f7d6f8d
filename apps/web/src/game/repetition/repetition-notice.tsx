import type { VNode } from 'preact';
import { Button } from '../../base/ui/button.tsx';
import './repetition-notice.css';

interface RepetitionNoticeProps {
  text: string;
  /** The label of the button that explains it. */
  label: string;
  onExplain(): void;
}

/** A strip over the moves: an order to vary, or a ruling. */
export function RepetitionNotice({ text, label, onExplain }: RepetitionNoticeProps): VNode {
  return (
    <div class="repetition-notice">
      <p>{text}</p>
      <Button variant="quiet" onClick={onExplain}>
        {label}
      </Button>
    </div>
  );
}
