import type { Corpus, Settings } from '../data.ts';

export const SAMPLE_SETTINGS: Settings = { k: 20 };

const FILE = 'sample.jsonl.gz';

/** The State of the Union passages, which the build puts beside the page. */
export async function fetchSample(): Promise<Corpus> {
  const response = await fetch(FILE);
  if (!response.ok) throw new Error('The sample could not be loaded. Open your own documents.');
  return {
    key: 'sample',
    title: 'State of the Union',
    files: [new File([await response.blob()], FILE)],
    reading: {},
    charts: [
      { name: 'year', kind: 'time' },
      { name: 'party', kind: 'group' },
    ],
  };
}
