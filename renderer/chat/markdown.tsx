import { memo, type ReactNode } from 'react';
import { onDemand } from '../ui';
import './markdown.css';

const Plain = ({ text }: { text: string }): ReactNode => <p className="markdown-plain">{text}</p>;
const MarkdownBody = onDemand(async () => (await import('./markdown-body')).default, Plain);

/** Past these, the parser would hold up the window, and no real reply comes near them. */
const LONGEST = 60_000;
const DEEP_NESTING = /(?:[>*+-] ?){200}|\[{200}/;

/** A model's Markdown. Raw HTML stays text, and images are never fetched. */
export const Markdown = memo(function Markdown({ text }: { text: string }): ReactNode {
  const Body = text.length > LONGEST || DEEP_NESTING.test(text) ? Plain : MarkdownBody;
  return (
    <div className="markdown">
      <Body text={text} />
    </div>
  );
});
