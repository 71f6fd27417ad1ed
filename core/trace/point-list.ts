export { readPointList } from './list/point-list';
export type { PointList } from './list/point-list';
