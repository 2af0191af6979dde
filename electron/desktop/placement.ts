export interface Size {
  width: number;
  height: number;
}

export interface Bounds extends Size {
  x: number;
  y: number;
}

const MARGIN = 16;

function overlap(a: Bounds, b: Bounds): Size {
  return {
    width: Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x),
    height: Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y),
  };
}

/** Leaves a window whose top edge can be grabbed where it is; puts any other at the right of the main screen. */
export function place(wanted: Bounds | Size, main: Bounds, screens: Bounds[]): Bounds {
  if ('x' in wanted) {
    const titleBar = { ...wanted, height: 40 };
    const reachable = screens
      .map((screen) => overlap(titleBar, screen))
      .some(({ width, height }) => width >= 100 && height >= 20);
    if (reachable) return wanted;
  }
  const width = Math.min(wanted.width, main.width - 2 * MARGIN);
  const height = Math.min(wanted.height, main.height - 2 * MARGIN);
  return { x: main.x + main.width - width - MARGIN, y: main.y + MARGIN, width, height };
}
