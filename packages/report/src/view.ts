export type { ReportData } from './data.ts';
export type { ReportHooks } from './view/context.ts';
export { type MountedReport, mountReport } from './view/mount.ts';
