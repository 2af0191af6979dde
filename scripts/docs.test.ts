import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import Markdown from 'react-markdown';
import remarkGfm from 'remark-gfm';
import { expect, it } from 'vitest';
import { messages } from '#shared/messages/index';

const root = resolve(import.meta.dirname, '..');
const pages = [
  ...readdirSync(root),
  ...readdirSync(join(root, 'docs'), { recursive: true }).map((name) => join('docs', String(name))),
]
  .filter((name) => name.endsWith('.md'))
  .map((name) => join(root, name));

const html = new Map(
  pages.map((page) => [
    page,
    renderToStaticMarkup(createElement(Markdown, { remarkPlugins: [remarkGfm] }, readFileSync(page, 'utf8'))),
  ]),
);
const found = (page, pattern) => [...(html.get(page) ?? '').matchAll(pattern)].map(([, text]) => text);

// As GitHub makes them.
const anchors = (page) =>
  found(page, /<h\d>(.*?)<\/h\d>/g).map((heading) =>
    heading
      .replace(/<.*?>|&.*?;|[^\p{L}\p{N} _-]/gu, '')
      .toLowerCase()
      .replaceAll(' ', '-'),
  );

const links = pages.flatMap((page) =>
  found(page, /(?:<a href|<img src)="(?!https?:)(.*?)"/g).map((link) => {
    const [path, anchor] = decodeURI(link).split('#');
    return { page, target: path ? resolve(dirname(page), path) : page, anchor };
  }),
);

it('has no link to a file or heading that is not there', () => {
  expect(
    links.filter(
      ({ target, anchor }) => !existsSync(target) || (anchor && !anchors(target).includes(anchor)),
    ),
  ).toEqual([]);
});

it('links to every page', () => {
  expect(pages.filter((page) => !links.some(({ target }) => target === page))).toEqual([]);
});

it('names buttons in the guide as the window does', () => {
  const onScreen = new Set([...Object.values(messages).map(([english]) => english), 'Play with Mods']);
  const labels = found(join(root, 'docs', 'guide.md'), /<strong>([A-Z][^<]{0,40})<\/strong>/g);
  expect(labels).toContain('Advise');
  expect(labels.filter((label) => !onScreen.has(label))).toEqual([]);
});
