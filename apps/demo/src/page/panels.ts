import { byId } from './elements.ts';

/** Lets each opener in the toolbar show its panel, one at a time. */
export function mountPanels(): void {
  const openers = [...document.querySelectorAll<HTMLElement>('.opener')];
  for (const clicked of openers) {
    clicked.onclick = () => {
      for (const opener of openers) {
        const panel = byId(opener.getAttribute('aria-controls') ?? '');
        panel.hidden = opener !== clicked || !panel.hidden;
        opener.setAttribute('aria-expanded', String(!panel.hidden));
        if (!panel.hidden) panel.querySelector('textarea')?.focus();
      }
    };
  }
}
