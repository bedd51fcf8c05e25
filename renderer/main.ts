import './styles/tokens.css';
import './styles/felts.css';
import './styles/base.css';
import './styles/contrast.css';
import { t } from '@klondike/shared/text';
import { mount } from 'svelte';
import App from './App.svelte';
import { startUp } from './shell/start-up';

startUp().then(
  () => mount(App, { target: document.body }),
  (error: unknown) => document.body.append(t.shell.cannotStart(String(error))),
);
