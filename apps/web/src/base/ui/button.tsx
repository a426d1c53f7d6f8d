import type { ComponentChildren, VNode } from 'preact';
import { Icon, type IconShape } from './icon.tsx';
import './button.css';

interface Pressable {
  onClick?(event: MouseEvent): void;
  /** Makes it a link. */
  href?: string;
  /** With `href`: saves the target under this name. */
  download?: string;
  submit?: boolean;
  disabled?: boolean;
  /** For a button that switches something on and off. */
  pressed?: boolean;
  autofocus?: boolean;
}

interface ControlProps extends Pressable {
  class: string;
  label?: string;
  children: ComponentChildren;
}

function Control({
  href,
  download,
  submit,
  disabled,
  pressed,
  label,
  onClick,
  ...rest
}: ControlProps): VNode {
  const common = { ...rest, 'aria-label': label, title: label };
  if (href !== undefined && !disabled) {
    return <a {...common} href={href} download={download} onClick={onClick} />;
  }
  // Not the `disabled` attribute: that drops the keyboard's focus when the last undo is used up.
  return (
    <button
      {...common}
      type={submit ? 'submit' : 'button'}
      aria-disabled={disabled || undefined}
      aria-pressed={pressed}
      onClick={disabled ? (event) => event.preventDefault() : onClick}
    />
  );
}

interface ButtonProps extends Pressable {
  variant?: 'primary' | 'quiet';
  icon?: IconShape;
  children: ComponentChildren;
}

export function Button({ variant, icon, children, ...rest }: ButtonProps): VNode {
  return (
    <Control {...rest} class={`button ${variant ?? ''}`}>
      {icon && <Icon shape={icon} />}
      {children}
    </Control>
  );
}

interface IconButtonProps extends Pressable {
  icon: IconShape;
  label: string;
}

/** An icon alone; the label is its tooltip and its name for screen readers. */
export function IconButton({ icon, ...rest }: IconButtonProps): VNode {
  return (
    <Control {...rest} class="icon-button">
      <Icon shape={icon} />
    </Control>
  );
}

/** An icon over its label, for the row of main actions in `GameLayout`. */
export function ActionButton({ icon, label, ...rest }: IconButtonProps): VNode {
  return (
    <Control {...rest} class="action-button">
      <Icon shape={icon} />
      <span>{label}</span>
    </Control>
  );
}
