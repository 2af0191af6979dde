// The AppImage and the portable program unpack into a new folder at each start, which is gone when they end.

/** The AppImage that this process runs from. Its variables alone may be inherited from another program. */
export function appImage(): string | undefined {
  const { APPIMAGE, APPDIR } = process.env;
  return APPDIR && process.execPath.startsWith(APPDIR) ? APPIMAGE : undefined;
}

export function isPortable(): boolean {
  return Boolean(process.env.PORTABLE_EXECUTABLE_FILE);
}
