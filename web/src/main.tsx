/** Starts the page. */
import { render } from 'preact';
import { App } from './app.js';
import './styles/base.css';
import './styles/controls.css';
import './styles/pages.css';
import './styles/table.css';
import './styles/play.css';
import './styles/plan.css';

render(<App />, document.getElementById('app') ?? document.body);
