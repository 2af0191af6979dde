import { expect, test, vi } from 'vitest';
import { windowSettings } from '#shared/contract/window';
import { bindHotkeys } from './hotkeys';

function bind(settings: object, register = vi.fn((_keys: string) => true)) {
  const actions = { toggleHotkey() {}, pauseHotkey() {} };
  const faults = bindHotkeys({ register, unregisterAll() {} }, windowSettings.parse(settings), actions);
  return { faults, registered: register.mock.calls.map(([keys]) => keys) };
}

test("the defaults work, and leave the mod's F7 and F8 alone", () => {
  const { faults, registered } = bind({});
  expect(faults).toEqual({});
  expect(registered).toHaveLength(2);
  expect(registered.join()).not.toMatch(/F7|F8/);
});

test('a conflict is named, and Pause wins a shared key', () => {
  expect(bind({ pauseHotkey: 'F6', toggleHotkey: 'F6' })).toEqual({
    faults: { toggleHotkey: 'duplicate' },
    registered: ['F6'],
  });
  expect(bind({ pauseHotkey: 'F7', toggleHotkey: 'Shift+E' })).toEqual({
    faults: { pauseHotkey: 'mod', toggleHotkey: 'invalid' },
    registered: [],
  });
  expect(
    bind(
      { toggleHotkey: '' },
      vi.fn(() => false),
    ).faults,
  ).toEqual({ pauseHotkey: 'taken' });
});
