type Environment = Record<string, string | undefined>;

const X11 = '--ozone-platform=x11';

function onWayland(platform: string, { WAYLAND_DISPLAY, XDG_SESSION_TYPE }: Environment): boolean {
  return platform === 'linux' && (Boolean(WAYLAND_DISPLAY) || XDG_SESSION_TYPE === 'wayland');
}

const chosenIn = (args: string[]): string | undefined =>
  args.findLast((arg) => arg.startsWith('--ozone-platform='));

/**
 * Native Wayland has no pin, positions or showing without focus, so X11 mode is used wherever it is offered.
 * Electron picks its mode before any script runs: only a flag at its start has a say.
 */
export function displayFlags(platform: string, env: Environment, args: string[]): string[] {
  return onWayland(platform, env) && env.DISPLAY && !chosenIn(args) ? [X11] : [];
}

export function isNativeWayland(platform: string, env: Environment, args: string[]): boolean {
  return onWayland(platform, env) && chosenIn(args) !== X11;
}
