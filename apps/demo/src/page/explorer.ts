import { type MountedReport, mountReport, type ReportHooks } from '@spectral-lda/report/view';
import { nameTopics } from 'spectral-lda';
import type { Corpus, FileName, Result, Settings, Subject } from '../data.ts';
import type { Outcome } from '../worker/topics.ts';
import { listDownloads, save } from './downloads.ts';
import { byId, put } from './elements.ts';
import { Engine } from './engine.ts';
import { mountImport } from './import.ts';
import { describeFit } from './messages.ts';
import { fetchSample, SAMPLE_SETTINGS } from './sample.ts';
import { mountSettings } from './settings.ts';
import { mountStatus } from './status.ts';
import { createTasks } from './tasks.ts';
import { mountTryText } from './try-text.ts';

export interface Explorer {
  /** Opens a section of the report. */
  show(section: string): void;
}

const subjectOf = ({ report: _, ...subject }: Result): Subject => subject;

/** The view that fits and explores. What is on screen changes only when a job has succeeded. */
export function mountExplorer(onChange: (result: Result) => void): Explorer {
  const engine = new Engine();
  const status = mountStatus(cancel);
  const tasks = createTasks(status);
  const form = mountSettings(() => refit(form.read()));
  const retry = mountTryText();
  let shown: Result | undefined;
  let view: MountedReport | undefined;
  let section = 'overview';

  function go(name: string): void {
    section = name;
    view?.show(name);
    if (location.hash !== '#how') history.replaceState(null, '', `#${name}`);
  }

  function hooksFor({ corpus, model }: Result): ReportHooks {
    return {
      onStopWord: corpus && model.textSettings ? addStopWord : undefined,
      onRename: rename,
      onMerge: merge,
      onNavigate(name) {
        location.hash = name;
      },
    };
  }

  function display(result: Result): void {
    if (result.corpus?.key === shown?.corpus?.key && view) view.update(result.report);
    else {
      view?.destroy();
      put(byId('report'));
      view = mountReport(byId('report'), result.report, hooksFor(result));
      if (shown) go('overview');
      else view.show(section);
    }
    shown = result;
    byId<HTMLFieldSetElement>('fitting').disabled = !result.corpus;
    listDownloads(result, download);
    retry(result);
    onChange(result);
  }

  function accept({ result, successors }: Outcome, message: string): void {
    const [before, place] = [shown, section];
    form.write(result.settings ?? {});
    display(result);
    const topic = successors?.[Number(/^topic-(\d+)$/.exec(section)?.[1])];
    if (topic !== undefined) go(topic < 0 ? 'overview' : `topic-${topic}`);
    const undo = (earlier: Result) => (): void => {
      accept({ result: earlier }, 'Went back to the topics as they were.');
      go(place);
    };
    status.end(message, before && undo(before));
  }

  function cancel(): void {
    tasks.abandon();
    engine.stop();
    if (shown) form.write(shown.settings ?? {});
    status.end(shown ? 'Cancelled. The topics are as they were.' : 'Cancelled.');
  }

  function fit(source: Corpus | Promise<Corpus>, settings: Settings, before?: Result): void {
    void tasks.attempt('Finding topics', async (isLatest) => {
      const corpus = await source;
      if (!isLatest()) return;
      const start = performance.now();
      const request = { corpus, settings, before: before?.model };
      const outcome = await engine.run('fitCorpus', request, status.advance);
      accept(outcome, describeFit(outcome, performance.now() - start, before?.model));
    });
  }

  function refit(settings: Settings): void {
    fit(shown?.corpus ?? fetchSample(), settings, shown);
  }

  function addStopWord(term: string): void {
    const { k = shown?.model.alpha.length, stopWords = [], ...rest } = form.read();
    form.write({ ...rest, k, stopWords: [...stopWords, term] });
    refit(form.read());
  }

  function rename(topic: number, name: string): void {
    if (!shown) return;
    try {
      const model = nameTopics(shown.model, { [topic]: name });
      const named = { ...shown.report.topics[topic], name: model.topicNames?.[topic] };
      const report = { ...shown.report, topics: shown.report.topics.with(topic, named) };
      display({ ...shown, model, report });
      status.clearProblem();
    } catch (error) {
      display(shown);
      status.fail(error);
    }
  }

  function merge(...topics: number[]): void {
    void tasks.attempt('Merging', async () => {
      if (!shown) return;
      const outcome = await engine.run('merge', { ...subjectOf(shown), topics }, status.advance);
      accept(
        outcome,
        `Merged topics ${topics.join(' and ')}, and numbered all afresh. A refit undoes this.`,
      );
    });
  }

  function download(name: FileName): void {
    // It would end the job in hand; the buttons are dimmed meanwhile.
    if (tasks.isBusy()) return;
    void tasks.attempt('Writing', async () => {
      if (!shown) return;
      save(name, await engine.run('exportFile', { ...subjectOf(shown), name }, status.advance));
      status.end(`Wrote ${name}.`);
    });
  }

  mountImport({
    hasModel: () => shown !== undefined,
    onFit: (corpus, k) => fit(corpus, { k }),
    onApply: (corpus) =>
      tasks.attempt('Applying the topics', async () => {
        if (!shown) return;
        const { model } = shown;
        accept(
          await engine.run('describe', { model, corpus }, status.advance),
          'Applied the topics to these documents.',
        );
      }),
    onModel: (file) =>
      tasks.attempt('Opening the model', async () => {
        const next = 'To see it on documents, open them and apply the current topics.';
        accept(await engine.run('openModel', file), `Opened ${file.name}. ${next}`);
      }),
  });
  engine.start();
  form.write(SAMPLE_SETTINGS);
  refit(form.read());

  return {
    show(name) {
      section = name;
      view?.show(name);
    },
  };
}
