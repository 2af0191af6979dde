import { once } from 'node:events';
import type { Option, Prediction } from '#shared/decision';
import { noticeText, toNotice } from '#shared/notice';
import type { Screen } from '#shared/snapshot';
import { t } from '#shared/text';
import { singleMove } from '../play/pilot';
import { buildQuestion } from '../play/prompt/question';
import { readState } from '../mods/adapters';
import { requestBody } from '../models/request-body';
import { predict } from '#engine/rules/predict';
import { decide } from '#engine/tactician/decide';
import { afterSeeing, newMemory } from '#engine/tactician/memory';
import { routineMove } from '#engine/tactician/routine';
import { readStatesFile, splitStates } from './saved-states';
import { EXIT, oneLine, usageError } from './usage';

export interface StateAdvice {
  screen: Screen;
  moves: { label: string; request: unknown; predicted?: Prediction }[];
  options: Pick<Option, 'label' | 'why'>[];
  prompt: unknown;
}

export function adviseOn(raw: unknown): StateAdvice {
  const board = readState(raw);
  const { snapshot, moves } = board;
  const context = { memory: afterSeeing(newMemory(), snapshot), orders: [] };
  const routine = snapshot.waitingFor ? undefined : routineMove(board, context.memory);
  const decision = routine || snapshot.waitingFor ? undefined : decide(board, context);
  const options = routine ? [singleMove(routine)] : (decision?.options ?? []);
  return {
    screen: snapshot.screen,
    moves: moves.map(({ label, request, action }) => ({
      label,
      request,
      predicted: predict(snapshot, action),
    })),
    options: options.map(({ label, why }) => ({ label, why })),
    prompt:
      decision && options.length > 1
        ? requestBody(buildQuestion(board, decision, context, { notes: '', talk: [] }))
        : null,
  };
}

function asText(number: number, advice: StateAdvice | { error: string }): string {
  if ('error' in advice) return `#${number} ${oneLine(advice.error)}`;
  const options = advice.options.map(
    ({ label, why }, at) => `  ${at + 1}. ${oneLine(why ? `${label} (${why})` : label)}`,
  );
  return [
    `#${number} ${advice.screen}`,
    ...(options.length > 0 ? options : [`  ${t('cli.nothingToChoose')}`]),
  ].join('\n');
}

/** A state that can't be read gives an error in its place, and the rest go on. */
export async function advise(path: string, { json }: { json?: boolean }): Promise<number> {
  const states = splitStates(await readStatesFile(path));
  if (states.length === 0) throw usageError('cli.noStates', { path });
  let read = 0;
  for (const [at, state] of states.entries()) {
    let advice: StateAdvice | { error: string };
    try {
      advice = adviseOn(state.read());
      read++;
    } catch (error) {
      advice = { error: t('cli.atLine', { line: state.line, problem: noticeText(toNotice(error)) }) };
    }
    if (!process.stdout.write(`${json ? JSON.stringify(advice) : asText(at + 1, advice)}\n`))
      await once(process.stdout, 'drain');
  }
  return read > 0 ? EXIT.finished : EXIT.stopped;
}
