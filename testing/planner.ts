import { inlinePlanner, type Planner } from '../electron/play/planner';

/** Tests play at quick effort, and save the time that previews of bosses and elites take. */
export const quickPlanner: Planner = {
  ...inlinePlanner,
  decide: (board, context) =>
    inlinePlanner.decide(board, {
      ...context,
      effort: 'quick',
      insight: context.insight && !!board.snapshot.combat,
    }),
};
