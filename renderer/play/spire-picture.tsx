import type { ReactNode } from 'react';

const stars = [
  [34, 30],
  [78, 62],
  [118, 22],
  [150, 52],
  [292, 18],
  [322, 58],
  [358, 28],
  [392, 70],
  [16, 80],
];
const path = [
  [96, 124],
  [136, 112],
  [172, 116],
  [207, 100],
  [200, 72],
  [208, 44],
];

/** The spire at night, with a route up it. */
export function SpirePicture(): ReactNode {
  return (
    <svg className="spire" viewBox="0 0 416 132" aria-hidden>
      {stars.map(([x, y]) => (
        <circle key={x} cx={x} cy={y} r={1} fill="#c9d3ee" opacity={0.6} />
      ))}
      <path
        d="M-200 132l130-26 70 8 52-22 46 16 58-24 52 14 60-18 58 26 42-14 48 16 80-10 120 34z"
        fill="#20283d"
      />
      <path d="M207 8l9 34 5 3 4 28 6 4 6 30 9 25h-78l9-25 6-30 6-4 4-28 5-3z" fill="#3d4a70" />
      <path d="M207 8l9 34 5 3 4 28 6 4 6 30 9 25h-39z" fill="#2e3957" />
      <path d="M-200 134v-4l200-6 70-7 90 9 110-5 80-8 66 10 200 7v4z" fill="#171b24" />
      <polyline
        points={path.join(' ')}
        fill="none"
        stroke="#f0b95e"
        strokeWidth={1.3}
        strokeDasharray="1 4"
        strokeLinecap="round"
      />
      {path.map(([x, y]) => (
        <circle key={`${x} ${y}`} cx={x} cy={y} r={2.6} fill="#f0b95e" />
      ))}
      <path
        d="M246 20c1.5 9 4 11.5 13 13-9 1.5-11.5 4-13 13-1.5-9-4-11.5-13-13 9-1.5 11.5-4 13-13z"
        fill="#6fdccb"
      />
    </svg>
  );
}
