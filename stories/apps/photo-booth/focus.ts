/** A ref for a control that replaces another. It takes the focus only if that went with the old one. */
export function takeLostFocus(control: HTMLElement | null): void {
  if (document.activeElement === document.body) control?.focus({ preventScroll: true });
}
