import { topIndices } from '@spectral-lda/core';
import { type Child, counted, html, labelOf, percent } from '@spectral-lda/report/view';
import type { Transformed } from 'spectral-lda';
import type { Result } from '../data.ts';
import { bar, byId, problem, put } from './elements.ts';
import { Engine } from './engine.ts';

const SHOWN_TOPICS = 4;

function shareList({ report }: Result, { docTopic, status, unknownWords }: Transformed): Child {
  if (['empty', 'only-stop-words', 'no-known-words'].includes(status[0])) {
    return html('p.note', {}, 'The model knows none of these words yet.');
  }
  const rows = topIndices(docTopic.data, SHOWN_TOPICS).map((topic) =>
    html(
      'li',
      {},
      html('a', { href: `#topic-${topic}` }, `${topic}: `, html('bdi', {}, labelOf(report, topic))),
      bar(docTopic.data[topic]),
      html('span.value', {}, percent(docTopic.data[topic])),
    ),
  );
  return [
    html('ol.bars', {}, rows),
    unknownWords[0] > 0 &&
      html('p.note', {}, `Left out ${counted(unknownWords[0], 'unknown word')}.`),
  ];
}

/** Shows the topics of a text as it is typed. Returns what to call when the model changes. */
export function mountTryText(): (result: Result) => void {
  const engine = new Engine();
  const [field, output] = [byId<HTMLTextAreaElement>('new-text'), byId('new-topics')];
  let current: Result | undefined;
  let isWorking = false;

  async function answer(result: Result, text: string): Promise<Child> {
    if (!text.trim()) return html('p.note', {}, 'Its largest topics will show here.');
    return shareList(result, await engine.run('inferText', { model: result.model, text }));
  }

  async function refresh(): Promise<void> {
    if (!current || isWorking) return;
    const [result, text] = [current, field.value];
    isWorking = true;
    put(output, await answer(result, text).catch(problem));
    isWorking = false;
    if (result !== current || text !== field.value) await refresh();
  }

  field.oninput = refresh;
  return (result) => {
    current = result;
    void refresh();
  };
}
