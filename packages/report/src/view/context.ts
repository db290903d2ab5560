import type { ReportData } from '../data.ts';

/** Each hook that is given adds its control to the page. */
export interface ReportHooks {
  /** A term was clicked, to make it a stop word. */
  readonly onStopWord?: (term: string) => void;
  /** The page already shows the new name. An empty one means "label it by its terms". */
  readonly onRename?: (topic: number, name: string) => void;
  readonly onMerge?: (topic: number, other: number) => void;
  /** The reader went to `overview`, `topic-N`, `chart-N` or `fit`. */
  readonly onNavigate?: (section: string) => void;
}

/** The reader's choices, which last from section to section. */
export interface Settings {
  lambda: number;
  sameScale: boolean;
  byPeak: boolean;
  intervals: boolean;
}

/** What every section is drawn from. */
export interface Context {
  readonly data: ReportData;
  readonly hooks: ReportHooks;
  readonly settings: Settings;
  go(section: string): void;
  search(query: string): void;
  rename(topic: number, name: string): void;
  redraw(): void;
}
