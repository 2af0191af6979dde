import { useEffect, useEffectEvent } from 'react';
import { create } from 'zustand';
import type { CommandName, Events, InputOf, OutputOf, PanelEvent, PanelState } from '#shared/contract/index';
import { type Notice, Problem } from '#shared/notice';
import type { Settings } from '#shared/settings';
import { type Language, setLanguage } from '#shared/text';
import { bridge } from './bridge';
import { showFailure, useView } from './view';

/** The mirror of the main process's state. It is full before the first render. */
export const usePanel = create<PanelState>(() => ({}) as PanelState);

export type CallArguments<Name extends CommandName> =
  undefined extends InputOf<Name> ? [input?: InputOf<Name>] : [input: InputOf<Name>];

const lastRefusals = new Map<CommandName, Notice>();

/** Runs a command in the main process. A refusal is thrown as a Problem. */
export async function call<Name extends CommandName>(
  name: Name,
  ...[input]: CallArguments<Name>
): Promise<OutputOf<Name>> {
  const reply = await bridge.call(name, input);
  if (!reply.ok) {
    lastRefusals.set(name, reply.notice);
    throw new Problem(reply.notice);
  }
  // What is shown under the header goes once the same command works.
  const { failure } = useView.getState();
  if (failure && failure === lastRefusals.get(name)) useView.setState({ failure: undefined });
  return reply.value as OutputOf<Name>;
}

/** Runs a command whose answer isn't needed. A refusal is shown under the header. */
export function send<Name extends CommandName>(name: Name, ...input: CallArguments<Name>): void {
  call(name, ...input).catch(showFailure);
}

export function updateSettings<Section extends InputOf<'settings.update'>['section']>(
  section: Section,
  patch: Partial<Settings[Section]>,
): void {
  send('settings.update', { section, patch });
}

const listeners = new Set<(event: PanelEvent) => void>();

/** Returns the function that stops listening. */
export function onEvent<Name extends keyof Events>(
  name: Name,
  handler: (payload: Events[Name]) => void,
): () => void {
  const listener = (event: PanelEvent): void => {
    if (event.name === name) handler(event.payload as Events[Name]);
  };
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function useEvent<Name extends keyof Events>(
  name: Name,
  handler: (payload: Events[Name]) => void,
): void {
  const handle = useEffectEvent(handler);
  useEffect(() => onEvent(name, (payload) => handle(payload)), [name]);
}

/** A memoised component calls this to follow a change of language. Others follow their parent. */
export function useLanguage(): Language {
  return usePanel((state) => state.language);
}

function mirror(changed: Partial<PanelState>): void {
  if (changed.language) {
    setLanguage(changed.language);
    document.documentElement.lang = changed.language === 'zh' ? 'zh-Hans' : 'en';
  }
  usePanel.setState(changed);
}

export async function connectStore(): Promise<void> {
  onEvent('panel.changed', mirror);
  bridge.listen((event) => listeners.forEach((listener) => listener(event)));
  mirror(await call('panel.state'));
}
