import { testPrograms } from './programs/cases.js';

testPrograms('sample');
