import { EventEmitter } from 'node:events';
import { readFileSync } from 'node:fs';
import { expect, it, onTestFinished, vi } from 'vitest';
import { displayFlags, isNativeWayland } from '../platform/display';
import { createNotifier } from './notifier';

const electron = await vi.hoisted(async () => {
  const shown: EventEmitter[] = [];
  class Notification extends (await import('node:events')).EventEmitter {
    static isSupported = () => true;
    show = () => shown.push(this);
    close = () => undefined;
  }
  return { app: { isPackaged: true }, Notification, shown };
});
vi.mock('electron', () => electron);

function notifyOn(platform: string, { isPackaged = true, portable = '' } = {}) {
  const real = process.platform;
  Object.defineProperty(process, 'platform', { value: platform });
  vi.stubEnv('PORTABLE_EXECUTABLE_FILE', portable);
  onTestFinished(
    () => void (Object.defineProperty(process, 'platform', { value: real }), vi.unstubAllEnvs()),
  );
  electron.app.isPackaged = isPackaged;
  electron.shown.length = 0;
  const window = Object.assign(new EventEmitter(), { flashFrame: vi.fn(), isDestroyed: () => false });
  const tray = Object.assign(new EventEmitter(), { displayBalloon: vi.fn() });
  createNotifier(window as never, tray as never, 'icon.png', vi.fn())('Defeat');
  return { window, balloons: tray.displayBalloon.mock.calls.length, toasts: electron.shown.length };
}

it.each([
  [{}, { toasts: 1, balloons: 0 }],
  [{ isPackaged: false }, { toasts: 0, balloons: 1 }],
  [{ portable: 'Spiremate.exe' }, { toasts: 0, balloons: 1 }],
])('on Windows, only an installed panel uses what needs a Start Menu entry: %j', (build, expected) => {
  expect(notifyOn('win32', build)).toMatchObject(expected);
});

it('asks for attention when the system refuses a notification', () => {
  const { window } = notifyOn('darwin');
  electron.shown[0]!.emit('failed');
  window.emit('focus');
  expect(window.flashFrame.mock.calls).toEqual([[true], [false]]);
});

it('asks for X11 mode on Wayland where there is one, unless the player chose', () => {
  const both = { WAYLAND_DISPLAY: 'wayland-0', DISPLAY: ':0' };
  const flags = displayFlags('linux', both, []);
  expect([flags, isNativeWayland('linux', both, flags)]).toEqual([['--ozone-platform=x11'], false]);
  expect(displayFlags('linux', both, flags)).toEqual([]);
  expect(displayFlags('linux', both, ['--ozone-platform=wayland'])).toEqual([]);
  expect(displayFlags('linux', { DISPLAY: ':0' }, [])).toEqual([]);
  const pure = { XDG_SESSION_TYPE: 'wayland' };
  expect([displayFlags('linux', pure, []), isNativeWayland('linux', pure, [])]).toEqual([[], true]);
});

it('has each start of the portable program unpack to a folder of its own', () => {
  expect(readFileSync('electron-builder.yml', 'utf8')).toMatch(/^ +unpackDirName: true$/m);
});
