const width = 1280;
const height = 720;

const word = (value: number): number[] => [value >> 8, value & 0xff];
const segment = (marker: number, bytes: number[]): number[] => [
  0xff,
  marker,
  ...word(bytes.length + 2),
  ...bytes,
];
const repeated = (count: number, byte: number): number[] => Array<number>(count).fill(byte);

/** A plain grey JPEG, as the practice game has no picture. Each 8×8 block is two zero bits: no change, and end. */
export function blankScreenshot(): Buffer {
  const oneCode = [1, ...repeated(15, 0), 0];
  return Buffer.from(
    [
      [0xff, 0xd8],
      segment(0xdb, [0, ...repeated(64, 1)]),
      segment(0xc0, [8, ...word(height), ...word(width), 1, 1, 0x11, 0]),
      segment(0xc4, [0x00, ...oneCode, 0x10, ...oneCode]),
      segment(0xda, [1, 1, 0, 0, 63, 0]),
      repeated((width * height) / 64 / 4, 0),
      [0xff, 0xd9],
    ].flat(),
  );
}
