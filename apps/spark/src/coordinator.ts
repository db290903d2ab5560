// What runs on the driver: an ordinary fit, whose passes over the whole corpus go to Spark.
import { serialize } from 'node:v8';
import { checkInteger, type Progress, SpectralLdaError, sum } from '@spectral-lda/core';
import {
  addTotalsInto,
  type Corpus,
  layoutOf,
  type Subtotals,
  type Workspace,
} from '@spectral-lda/kernels';
import type { TextModel, TextSummary } from '@spectral-lda/text';
import { type FitOptions, fit, type Model, prepare, saveModel } from 'spectral-lda';
import { blocksOf, type Link, textsOf } from './link.ts';
import { addUp, COVERED, type CountOrder, type PassOrder, type Tally } from './messages.ts';

/** About 100 million entries, several times what is refined. */
const SAMPLE_CHARACTERS = 2 ** 30;
/** A bucket is then about a shard. Buckets depend on the data alone, not on the cluster's size. */
const BUCKETS_A_SAMPLE = 32;
const LEAST_BUCKETS = 4;

export interface Job {
  readonly rows: number;
  readonly characters: number;
  readonly textColumns: readonly string[];
  readonly options: FitOptions & { readonly sampleCharacters?: number };
}

function refuseLoss(what: string, found: number | undefined, expected: number): never {
  throw new SpectralLdaError(
    'DOCUMENTS_LOST',
    `${what} covered ${found ?? 0} of ${expected} documents. Check that the input does not change while the job runs, and run it again.`,
  );
}

/** Has the executors count every text and keep the shards. */
function countOnCluster(link: Link, job: Job, order: CountOrder): Tally {
  link.ask({ op: 'count', buckets: order.buckets }, serialize(order));
  const tally = addUp<Tally>(blocksOf(link));
  const rows = tally && sum(tally.statuses);
  return tally && rows === job.rows ? tally : refuseLoss('Counting', rows, job.rows);
}

function clusterCorpus(link: Link, workspace: Workspace, tally: Tally): Corpus {
  const { termTotals } = tally;
  const [documents, entries] = [tally.documents[0], tally.entries[0]];
  return {
    ...{ workspace, documents, entries, termTotals },
    terms: termTotals.length,
    tokens: sum(termTotals),
    *sum({ name }, input, totals, stage) {
      yield { stage, done: 0 };
      const order: PassOrder = { name, input, layout: layoutOf(totals) };
      link.ask({ op: 'sum' }, serialize(order));
      const sums = addUp<Subtotals>(blocksOf(link));
      const covered = sums?.[COVERED][0];
      if (!sums || covered !== documents) refuseLoss('A pass', covered, documents);
      addTotalsInto(totals, sums);
    },
  };
}

/** Puts the whole corpus's figures in place of the sample's. */
function describeWhole(model: Model, tally: Tally, statuses: string[]): Model {
  const documents = sum(tally.statuses);
  const text = {
    ...model.diagnostics.text,
    documents,
    statuses: Object.fromEntries(statuses.map((name, i) => [name, tally.statuses[i]])),
    trainingDocuments: tally.documents[0],
  } as TextSummary;
  const tokens = sum(tally.termTotals);
  return { ...model, diagnostics: { ...model.diagnostics, documents, tokens, text } };
}

/** Fits the job's texts, and hands Python the model.npz. */
export async function coordinate(link: Link, job: Job): Promise<void> {
  const { sampleCharacters = SAMPLE_CHARACTERS, ...options } = job.options;
  checkInteger('sampleCharacters', sampleCharacters, 1);
  let stage = '';
  const onProgress = (progress: Progress): void => {
    if (progress.stage !== stage) link.ask({ op: 'say', text: progress.stage });
    stage = progress.stage;
  };
  const fraction = Math.min(1, sampleCharacters / job.characters);
  link.ask({ op: 'sample', fraction });
  const prepared = await prepare(textsOf(blocksOf(link)), { ...options, onProgress });
  const hasMore = fraction < 1;
  if (!hasMore && prepared.documents !== job.rows)
    refuseLoss('Reading', prepared.documents, job.rows);

  const textModel = { vocabulary: prepared.vocabulary, settings: prepared.textSettings };
  const statuses = Object.keys(prepared.textSummary?.statuses ?? {});
  const samples = job.characters / sampleCharacters;
  const buckets = Math.max(LEAST_BUCKETS, Math.ceil(BUCKETS_A_SAMPLE * samples));
  let tally: Tally | undefined;
  const open = (workspace: Workspace): Corpus => {
    tally ??= countOnCluster(link, job, { model: textModel as TextModel, buckets, statuses });
    return clusterCorpus(link, workspace, tally);
  };
  const { textColumns } = job;
  const cluster = { hasMore, open };
  const fitted = await fit({ ...prepared, textColumns }, { ...options, onProgress, cluster });
  const model = hasMore && tally ? describeWhole(fitted, tally, statuses) : fitted;
  link.ask({ op: 'model' }, await saveModel(model));
}
