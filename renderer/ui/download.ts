/** Offers a file to save: a dialog in the app, a download in a browser. */
export function download(name: string, content: string | { base64: string }): void {
  const part =
    typeof content === 'string'
      ? content
      : Uint8Array.from(atob(content.base64), (character) => character.charCodeAt(0));
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([part], { type: 'application/octet-stream' }));
  link.download = name;
  link.click();
  URL.revokeObjectURL(link.href);
}
