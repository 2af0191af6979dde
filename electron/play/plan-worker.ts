import { parentPort } from 'node:worker_threads';
import { setLanguage } from '#shared/text';
import { decide } from '#engine/tactician/decide';
import type { PlanReply, PlanRequest } from './planner';

function answer({ id, board, context, language }: PlanRequest): PlanReply {
  setLanguage(language);
  try {
    return { id, decision: decide(board, context) };
  } catch (error) {
    return { id, error };
  }
}

parentPort?.on('message', (request: PlanRequest) => parentPort?.postMessage(answer(request)));
