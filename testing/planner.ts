import { atEffort, inlinePlanner, type Planner } from '../electron/play/planner';

/** Tests play at quick effort. */
export const quickPlanner: Planner = atEffort(inlinePlanner, 'quick');
