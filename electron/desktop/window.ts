import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeFileSync } from 'atomically';
import { BrowserWindow, screen } from 'electron';
import { z } from 'zod';
import type { Core } from '../core/feature';
import { isNativeWayland } from '../platform/display';
import { type Bounds, place, type Size } from './placement';

type Shape = 'full' | 'mini';

const usualSize: Record<Shape, Size> = {
  full: { width: 440, height: 860 },
  mini: { width: 360, height: 440 },
};

const boundsSchema = z.object({ x: z.int(), y: z.int(), width: z.int().min(100), height: z.int().min(100) });
const placesSchema = z.object({
  version: z.literal(1),
  full: boundsSchema.optional(),
  mini: boundsSchema.optional(),
});
type Places = z.infer<typeof placesSchema>;

function readPlaces(file: string): Places {
  try {
    return placesSchema.parse(JSON.parse(readFileSync(file, 'utf8')));
  } catch {
    return { version: 1 };
  }
}

function onScreen(wanted: Bounds | Size): Bounds {
  const areas = screen.getAllDisplays().map(({ workArea }) => workArea);
  return place(wanted, screen.getPrimaryDisplay().workArea, areas);
}

/** Hidden, so that the page can start loading while the services are built. */
export function createWindow(bundles: string, icon: string): BrowserWindow {
  return new BrowserWindow({
    ...usualSize.full,
    minWidth: 350,
    minHeight: 200,
    show: false,
    icon,
    backgroundColor: '#0f1218',
    autoHideMenuBar: true,
    webPreferences: {
      preload: join(bundles, 'preload.cjs'),
      sandbox: true,
      contextIsolation: true,
      spellcheck: false,
    },
  });
}

/** Follows the pin and mini settings, and remembers where the window was in each shape. */
export function arrangeWindow(window: BrowserWindow, { host, settings, log }: Core): void {
  const file = join(host.home, 'window.json');
  const places = readPlaces(file);
  let shape: Shape | undefined;
  let saving: NodeJS.Timeout | undefined;

  function remember(): void {
    clearTimeout(saving);
    if (!shape || window.isDestroyed()) return;
    places[shape] = window.getNormalBounds();
    try {
      writeFileSync(file, JSON.stringify(places));
    } catch (error) {
      log.error("The window's position was not saved", error);
    }
  }

  function rememberSoon(): void {
    clearTimeout(saving);
    saving = setTimeout(remember, 500);
  }

  function follow(): void {
    const { pinned, mini } = settings.get().window;
    // This level is above a borderless full-screen game.
    if (pinned !== window.isAlwaysOnTop()) window.setAlwaysOnTop(pinned, 'screen-saver');
    const wanted = mini ? 'mini' : 'full';
    if (wanted === shape) return;
    const corner = shape && window.getNormalBounds();
    remember();
    shape = wanted;
    if (window.isMaximized()) window.unmaximize();
    window.setBounds(onScreen(places[shape] ?? { ...corner, ...usualSize[shape] }));
  }

  function bringBack(): void {
    if (!window.isMaximized() && !window.isMinimized()) window.setBounds(onScreen(window.getBounds()));
  }

  follow();
  const unsubscribe = settings.subscribe(follow);
  screen.on('display-removed', bringBack).on('display-metrics-changed', bringBack);
  window.on('move', rememberSoon).on('resize', rememberSoon).on('close', remember);
  window.on('closed', () => {
    unsubscribe();
    screen.off('display-removed', bringBack).off('display-metrics-changed', bringBack);
  });
}

/** For when the player asks for the window. Nothing else takes the focus. */
export function reveal(window: BrowserWindow): void {
  if (window.isMinimized()) window.restore();
  window.show();
}

/** Leaves the focus with the game. */
export function toggle(window: BrowserWindow): void {
  if (window.isVisible() && !window.isMinimized()) return window.hide();
  showQuietly(window);
}

/** Native Wayland can only show a window in the usual way, and its desktop decides about the focus. */
export function showQuietly(window: BrowserWindow): void {
  if (isNativeWayland(process.platform, process.env, process.argv)) return window.show();
  window.showInactive();
  window.moveTop();
}
