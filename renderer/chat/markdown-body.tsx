import type { ReactNode } from 'react';
import ReactMarkdown, { type Components } from 'react-markdown';
import remarkGfm from 'remark-gfm';
import { Link } from '../ui';

const heading: Components['h1'] = ({ children }) => (
  <p>
    <strong>{children}</strong>
  </p>
);

const components: Components = {
  a: ({ href = '', children }) =>
    /^https?:\/\//i.test(href) ? <Link href={href}>{children}</Link> : children,
  img: ({ alt }) => alt,
  input: ({ checked }) => (checked ? '☑' : '☐'),
  h1: heading,
  h2: heading,
  h3: heading,
};

/** A single tilde stays text: "3~5 damage" is a range. */
export default function MarkdownBody({ text }: { text: string }): ReactNode {
  return (
    <ReactMarkdown remarkPlugins={[[remarkGfm, { singleTilde: false }]]} components={components}>
      {text}
    </ReactMarkdown>
  );
}
