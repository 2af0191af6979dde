import type { Option } from '#shared/decision';
import { optionWords } from '#shared/option-words';
import type { Snapshot } from '#shared/snapshot';
import { t } from '#shared/text';
import { turnOf } from '../places';
import type { Intention, Seat } from '../seat';
import { sentences } from './obey';

const bare = (text: string): string => text.replace(/[.。\s]+$/, '');

/** The plays alone, for the window, while the turn or the screen that it was made for lasts. */
export function planLine(intention: Intention | undefined, now: Snapshot | undefined): string | undefined {
  if (!intention || !now?.combat || now.waitingFor === 'partner') return undefined;
  return turnOf(intention.snapshot) === turnOf(now)
    ? planWords(intention.option, optionWords(intention.option).action)
    : undefined;
}

function planWords({ label, partnerFirst }: Option, plays = label): string {
  const theirs = partnerFirst?.length && optionWords({ label, gist: { kind: 'turn', plays: partnerFirst } });
  return sentences([
    theirs ? t('talk.youFirst', { plays: theirs.action }) : '',
    t('talk.plan', { plan: bare(plays) }),
  ]);
}

async function favouriteOf(seat: Seat, signal: AbortSignal): Promise<Intention | undefined> {
  const { board } = seat;
  if (!board || board.snapshot.waitingFor) return undefined;
  const option = (await seat.decide(board, signal))?.options[0];
  return option && { option, why: option.why, snapshot: board.snapshot };
}

/** "What are you going to play?" is about the present board, and "why?" about what was last said or done on this floor. */
export async function answerAbout(
  question: 'plan' | 'why',
  seat: Seat,
  last: Intention | undefined,
  signal: AbortSignal,
): Promise<{ text: string; about?: Intention }> {
  const now = seat.board?.snapshot;
  const recent = last?.snapshot.run?.floor === now?.run?.floor ? last : undefined;
  const about = (question === 'why' && recent) || (await favouriteOf(seat, signal));
  if (!about) {
    const played = recent && t('talk.played', { plan: bare(recent.option.label) });
    return { text: sentences([t('talk.noPlan'), played]) };
  }
  const { option, why, snapshot } = about;
  const plan = snapshot === now ? planWords(option) : t('talk.played', { plan: bare(option.label) });
  const reason = why ? t('talk.why', { why: bare(why) }) : t('talk.noWhy');
  return { text: sentences([plan, question === 'why' && reason]), about };
}
