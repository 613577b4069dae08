import { startApp } from '../../kits/app.js';
import { r3fModel } from './r3f.js';

startApp(r3fModel);
