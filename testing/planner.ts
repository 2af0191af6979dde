import { atEffort, inlinePlanner, type Planner } from '../electron/play/planner';

/** Tests play at quick effort. */
export const quickPlanner: Planner = atEffort(inlinePlanner, 'quick');

/** For whole runs by an agent: it also saves the time that forecasts and previews take. */
export const barePlanner: Planner = {
  ...quickPlanner,
  decide: (board, context) => quickPlanner.decide(board, { ...context, insight: false }),
};
