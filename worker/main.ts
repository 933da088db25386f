import { exposeService } from './expose.js';

exposeService();
