import { expect, test } from 'vitest';
import { acceleratorOf } from './accelerator';

test.each([
  [{ code: 'F6', key: 'F6', shiftKey: true }, 'Shift+F6'],
  [{ code: 'KeyQ', key: 'a', ctrlKey: true }, 'Control+A'],
  [{ code: 'KeyP', key: 'π', altKey: true }, 'Alt+P'],
  [{ code: 'Digit1', key: '!', ctrlKey: true, shiftKey: true }, 'Control+Shift+1'],
  [{ code: 'KeyE', key: 'E', shiftKey: true }, undefined],
  [{ code: 'Tab', key: 'Tab', ctrlKey: true }, undefined],
  [{ code: 'ControlLeft', key: 'Control', ctrlKey: true }, undefined],
])('%o is %s', (keys, accelerator) => {
  expect(acceleratorOf(keys as KeyboardEvent)).toBe(accelerator);
});
