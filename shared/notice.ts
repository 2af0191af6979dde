import { type Message, render } from './text';

/** What a notice's button does. */
export type NextStep =
  | 'resume'
  | 'goOnAnyway'
  | 'openSettings'
  | 'raiseBudget'
  | 'pauseModAutoplay'
  | 'openWorkshop'
  | 'startPractice'
  | 'openDiagnostics';

/** Why something stopped or failed, and what to do next. */
export interface Notice {
  message: Message;
  /** Someone else's words, such as a provider's error. */
  detail?: string;
  /** What the fault is called, such as `HTTP 400 content_filter`. Unlike `detail`, it is logged and exported. */
  code?: string;
  next?: NextStep;
  /** The seat that stopped, and its revision then. A button that goes on acts on that seat alone. */
  for?: { seat: 'player' | 'teammate'; revision: number };
}

/** An error that is meant for the player. */
export class Problem extends Error {
  constructor(readonly notice: Notice) {
    super(noticeText(notice));
  }
}

export function noticeText({ message, detail }: Notice): string {
  return detail ? `${render(message)} (${detail})` : render(message);
}

/** Notices of one kind replace each other, unless they are about different files. */
export function noticeId({ message: { key, params } }: Notice): string {
  return params?.file ? `${key} ${params.file}` : key;
}

export function toNotice(error: unknown): Notice {
  if (error instanceof Problem) return error.notice;
  const detail = error instanceof Error ? error.message : String(error);
  return { message: { key: 'core.unexpected' }, detail, next: 'openDiagnostics' };
}
