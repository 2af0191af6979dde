import type { ReactNode } from 'react';

export function Header(): ReactNode {
  return (
    <header className="header">
      <h1>Spiremate</h1>
    </header>
  );
}
