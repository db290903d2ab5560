import type { ReportDiagnostics } from '../data.ts';

const SHOWN = Object.keys({
  documents: true,
  statuses: true,
  terms: true,
  tokens: true,
  language: true,
  selection: true,
  stages: true,
  clippedMass: true,
  alpha0: true,
  heldOut: true,
  stability: true,
  seed: true,
  warnings: true,
} satisfies Record<keyof ReportDiagnostics, true>);

/** A plain copy of the fields that the page shows; others, such as file paths, stay behind. */
export function shownDiagnostics(diagnostics: ReportDiagnostics): ReportDiagnostics {
  const shown = Object.entries(diagnostics).filter(([name]) => SHOWN.includes(name));
  const plain = (_: string, value: unknown): unknown => {
    if (value instanceof Float64Array) return [...value];
    return value === null || (typeof value === 'number' && !Number.isFinite(value))
      ? undefined
      : value;
  };
  return JSON.parse(JSON.stringify(Object.fromEntries(shown), plain));
}
