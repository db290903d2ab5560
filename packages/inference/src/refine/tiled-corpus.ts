import type { LocalCorpus } from '@spectral-lda/kernels';
import { createSurvey, type Survey, surveyInto } from './mixing.ts';
import { type Sweep, sweepInto, type TopicArrays } from './sweep.ts';
import { fillTilesInto, tileFloats, viewTiles } from './tiles.ts';

export interface TiledCorpus {
  readonly survey: Survey;
  /** Sweeps every shard, adds its tokens' topics to the counts, and returns the summed tallies. */
  sweepAll(sweep: Sweep, seed: number): Float64Array;
}

/** Readies a corpus for rounds that read `topics` and add to `counts`, until the present scope ends. */
export function tileCorpus(
  corpus: LocalCorpus,
  topics: TopicArrays,
  counts: Float32Array,
): TiledCorpus {
  const { workspace, terms } = corpus;
  const width = topics.alpha.length;
  const survey = createSurvey(corpus);
  const forEachState = corpus.createState(
    'tiles',
    (size) => tileFloats(size, terms, width),
    (floats, size, shard) => {
      fillTilesInto(workspace, viewTiles(floats, size, terms, width), shard, topics.alpha);
      surveyInto(survey, shard, corpus);
    },
  );
  const sums = {
    counts,
    tables: workspace.allocate(Int32Array, workspace.threads * counts.length),
  };
  return {
    survey,
    sweepAll(sweep, seed) {
      const tallies = new Float64Array(width + 2);
      forEachState((floats, size) => {
        const options = { ...sweep, seed, sums };
        const found = sweepInto(workspace, viewTiles(floats, size, terms, width), topics, options);
        for (const i of tallies.keys()) tallies[i] += found[i];
      });
      return tallies;
    },
  };
}
