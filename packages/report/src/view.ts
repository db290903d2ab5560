export type { ReportData } from './data.ts';
export { labelOf } from './naming.ts';
export type { ReportHooks } from './view/context.ts';
export { type Child, html, svg } from './view/dom.ts';
export { counted, percent, whole } from './view/format.ts';
export { type MountedReport, mountReport } from './view/mount.ts';
