import type { VNode } from 'preact';
import { Icon } from './icon.tsx';

export function FileButton({ label, onPick }: { label: string; onPick(file: File): void }): VNode {
  return (
    <label class="button file-button">
      <Icon shape="open" />
      {label}
      <input
        type="file"
        class="visually-hidden"
        onChange={({ currentTarget: input }) => {
          if (input.files?.[0]) onPick(input.files[0]);
          // So that choosing the same file again counts as a change.
          input.value = '';
        }}
      />
    </label>
  );
}
