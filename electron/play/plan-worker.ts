import { decide } from '#engine/tactician/decide';
import { answerCalls } from '../platform/worker-calls';
import type { PlanRequest } from './planner';

answerCalls(({ board, context }: PlanRequest) => decide(board, context));
