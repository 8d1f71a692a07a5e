/** Starts the page. */
import { render } from 'preact';
import { followOwnName } from './api/own-name.js';
import { App } from './app.js';
import { guardAgainstRepeatedTaps } from './parts/clicks.js';
import { startPush } from './push/device-push.js';
import './styles/base.css';
import './styles/controls.css';
import './styles/pages.css';
import './styles/groups.css';
import './styles/account.css';
import './styles/table.css';
import './styles/table-phone.css';
import './styles/board.css';
import './styles/play.css';
import './styles/play-phone.css';
import './styles/pieces.css';
import './styles/inspector.css';
import './styles/plan.css';
import './styles/story.css';
import './styles/reference.css';
import './styles/touch.css';

guardAgainstRepeatedTaps();
render(<App />, document.getElementById('app') ?? document.body);
startPush();
followOwnName();
