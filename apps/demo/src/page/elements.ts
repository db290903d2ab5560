import { type Child, html } from '@spectral-lda/report/view';

/** An element of index.html. */
export function byId<Kind extends HTMLElement = HTMLElement>(id: string): Kind {
  return document.getElementById(id) as Kind;
}

export function fieldOf(form: HTMLFormElement, name: string): HTMLInputElement {
  return form.elements.namedItem(name) as HTMLInputElement;
}

export function put(parent: Element, ...children: Child[]): void {
  parent.replaceChildren(...html('div', {}, children).childNodes);
}

export function problem(error: unknown): HTMLElement {
  return html('p.problem', {}, (error as Error).message);
}

/** A horizontal bar whose length is a share of its track. */
export function bar(length: number): HTMLElement {
  return html('span.track', { 'aria-hidden': 'true' }, html('span', { '--length': length }));
}

export function duration(milliseconds: number): string {
  if (milliseconds < 1) return 'under 1 ms';
  return milliseconds < 950
    ? `${Math.round(milliseconds)} ms`
    : `${(milliseconds / 1000).toFixed(1)} s`;
}
