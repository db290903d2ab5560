import { sum } from '@spectral-lda/core';
import { counted, html, whole } from '@spectral-lda/report/view';
import type { Result } from '../data.ts';
import { duration, problem, put } from '../page/elements.ts';
import { Engine, Stopped } from '../page/engine.ts';
import type { Explanation } from './explain.ts';
import { PLANTED, SIZES } from './planted.ts';
import { drawSections } from './sections.ts';

export interface HowView {
  /** Called whenever the view is opened, with what the other view shows. */
  show(result?: Result): void;
}

/** More topics than this make pictures that cannot be read. */
const MOST_TOPICS = 24;

export function mountHow(element: HTMLElement): HowView {
  const engine = new Engine();
  const input = (properties: Record<string, string | number | boolean>) =>
    html('input', properties) as HTMLInputElement;
  const own = input({ type: 'radio', name: 'source', checked: true });
  const planted = input({ type: 'radio', name: 'source' });
  const slider = input({ type: 'range', min: 0, max: SIZES.length - 1, value: 4 });
  const [ownName, size] = [html('bdi'), html('span.size')];
  const sizing = html('label.field', {}, 'Documents', slider, size);
  const [status, steps] = [html('p.note', { role: 'status' }), html('div.steps')];
  let result: Result | undefined;
  let drawn: unknown;

  function explain(documents: number): Promise<Explanation> {
    if (planted.checked || !result?.corpus) return engine.run('explainPlanted', documents);
    const k = Math.min(result.model.alpha.length, MOST_TOPICS);
    return engine.run('explainCorpus', {
      corpus: result.corpus,
      settings: { ...result.settings, k },
    });
  }

  async function draw(): Promise<void> {
    const isPlanted = planted.checked || !result?.corpus;
    const documents = SIZES[slider.valueAsNumber];
    const subject = isPlanted ? documents : result?.model.topicWord;
    sizing.hidden = !isPlanted;
    size.textContent = whole(documents);
    slider.ariaValueText = whole(documents);
    if (subject === drawn) return;
    drawn = subject;
    steps.ariaBusy = 'true';
    put(status, 'Running the five stages…');
    try {
      const run = await explain(documents);
      const source = isPlanted
        ? ` The documents have ${PLANTED.length} words each, drawn from known topics.`
        : '';
      put(steps, drawSections(run));
      put(
        status,
        `${counted(run.k, 'topic')} in ${duration(sum(run.milliseconds))}, just now, in this tab.`,
        source,
      );
    } catch (error) {
      if (error instanceof Stopped) return;
      put(status);
      put(steps, problem(error));
    }
    steps.ariaBusy = 'false';
  }

  put(
    element,
    html('h1', {}, 'Topics from moments'),
    html(
      'p.lead',
      {},
      'Most topic models guess, then improve the guess a thousand times. This one counts which words ',
      'occur together, and solves for the topics in five stages.',
    ),
    html(
      'div.row',
      { role: 'group', 'aria-label': 'Source', oninput: draw },
      html('label.control.choice', {}, own, ownName),
      html('label.control.choice', {}, planted, 'A planted model'),
      sizing,
    ),
    status,
    steps,
  );
  return {
    show(latest) {
      result = latest;
      ownName.textContent = latest?.corpus?.title ?? 'Your documents';
      own.disabled = !latest?.corpus;
      if (own.disabled) planted.checked = true;
      void draw();
    },
  };
}
