import type { Progress } from '@spectral-lda/core';
import { html } from '@spectral-lda/report/view';
import { byId, problem, put } from './elements.ts';

export interface Status {
  begin(label: string): void;
  advance(progress: Progress): void;
  /** `undo`, if given, is offered as a button. */
  end(message: string, undo?: () => void): void;
  fail(error: unknown): void;
  clearProblem(): void;
}

/** The line that says what is being done, or what came of it. */
export function mountStatus(onCancel: () => void): Status {
  const element = byId('status');
  const message = html('span', { role: 'status' });
  const stage = html('span.stage');
  const meter = html('progress', { 'aria-label': 'Progress' }) as HTMLProgressElement;
  const action = html('button.link');
  const alert = html('div', { role: 'alert' });
  put(element, html('p', {}, meter, html('span', {}, message, stage), action), alert);

  function show(state: string, text: string, label = '', act?: () => void): void {
    element.dataset.state = state;
    message.textContent = text;
    action.textContent = label;
    action.onclick = act ?? null;
    action.hidden = !act;
    meter.hidden = state !== 'busy';
    meter.removeAttribute('value');
    put(stage);
    put(alert);
  }

  function clearProblem(): void {
    if (element.dataset.state === 'failed') show('done', '');
  }

  return {
    clearProblem,
    begin: (label) => show('busy', label, 'Cancel', onCancel),
    advance({ stage: name, done, total }) {
      stage.textContent = `: ${name}`;
      if (total) meter.value = done / total;
      else meter.removeAttribute('value');
    },
    end: (text, undo) => show('done', text, 'Undo', undo),
    fail(error) {
      show('failed', '', 'Dismiss', clearProblem);
      put(alert, problem(error));
    },
  };
}
