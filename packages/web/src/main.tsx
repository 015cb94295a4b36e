import './sources/strictPolicy';
import '@fontsource/marcellus/latin-400.css';
import '@fontsource-variable/source-sans-3/wght.css';
import './styles/base.css';
import './styles/screens.css';
import './styles/pieces.css';
import './styles/board.css';
import './styles/table.css';
import './styles/decide.css';
import './styles/company.css';
import './styles/slow.css';
import './styles/exercise.css';
import './styles/accounts.css';
import { createRoot } from 'react-dom/client';
import { App } from './App';
import { reloadIfUpgraded } from './sources/build';

addEventListener('vite:preloadError', reloadIfUpgraded);

const root = document.getElementById('root');
if (root) createRoot(root).render(<App />);
