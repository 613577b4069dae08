import { startApp } from '../../kits/app.js';
import { withReactProps } from '../../kits/undula.js';
import { modelView } from './undula.js';

startApp(withReactProps(modelView));
