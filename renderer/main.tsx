import './ui/base.css';
import './ui/controls.css';
import './ui/surfaces.css';
import { createRoot } from 'react-dom/client';
import { App } from './shell/app';
import { connectStore } from './store';

await connectStore();
createRoot(document.getElementById('root')!).render(<App />);
