import { lazy, memo, type ReactNode, Suspense } from 'react';
import './markdown.css';

const MarkdownBody = lazy(() => import('./markdown-body'));

/** Past these, the parser would hold up the window, and no real reply comes near them. */
const LONGEST = 60_000;
const DEEP_NESTING = /(?:[>*+-] ?){200}|\[{200}/;

/** A model's Markdown. Raw HTML stays text, and images are never fetched. */
export const Markdown = memo(function Markdown({ text }: { text: string }): ReactNode {
  const plain = <p className="markdown-plain">{text}</p>;
  return (
    <div className="markdown">
      {text.length > LONGEST || DEEP_NESTING.test(text) ? (
        plain
      ) : (
        <Suspense fallback={plain}>
          <MarkdownBody text={text} />
        </Suspense>
      )}
    </div>
  );
});
