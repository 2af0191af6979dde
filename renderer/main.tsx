import './ui/base.css';
import './ui/controls.css';
import './ui/surfaces.css';
import { createRoot } from 'react-dom/client';
import { App } from './shell/app';
import { connectStore } from './store';

// A field hands its draft over when it loses the focus, which closing the window doesn't bring about.
addEventListener('beforeunload', () =>
  document.activeElement?.dispatchEvent(new FocusEvent('focusout', { bubbles: true })),
);

await connectStore();
createRoot(document.getElementById('root')!).render(<App />);
