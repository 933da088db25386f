import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

const tests = ['**/*.{test,testing}.ts', 'worker/testing/**', 'e2e/**'];

/** @param {object[]} patterns */
const forbidImports = (...patterns) => ({
  '@typescript-eslint/no-restricted-imports': ['error', { patterns }],
});

/** What is square by nature. Everything else asks a Topology or a Geometry. */
const square = [
  'worker/maze/{grid,square*,walls,diagonals}.ts',
  'worker/maze/shapes/**',
  'worker/solvers/jps.ts',
  'worker/{formats,fast}/**',
  'worker/generators/{eller,sidewinder,binary-tree,division,carving-order,layouts}.ts',
  'worker/analysis/{essence,walk-marks,answers/drawn-parts}.ts',
  'worker/thumbnail.ts',
  'worker/programs/{tiles,test-mazes,suspects,signs,causes,pasted,next-maze}.ts',
  'src/render/{square,shapes}/**',
];

export default defineConfig(
  { ignores: ['dist', 'test-results', 'src/i18n/generated', 'e2e/programs/sources'] },
  js.configs.recommended,
  ts.configs.strict,
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ['{src,worker,sw}/**/*.ts'],
    ignores: [...tests, '{sw,src/*}/plugin.ts'],
    extends: [ts.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': [
        'error',
        { ignoreArrowShorthand: true, ignoreVoidReturningFunctions: true },
      ],
      '@typescript-eslint/no-unnecessary-condition': ['error', { allowConstantLoopConditions: true }],
    },
  },
  {
    files: ['src/**/*.ts'],
    // Lit calls a template's listeners with the component as `this`.
    rules: { '@typescript-eslint/unbound-method': 'off' },
  },
  {
    files: ['{worker,sw}/**/*.ts'],
    rules: forbidImports({ regex: '(^|/)src/', message: 'The workers never import the page.' }),
  },
  {
    files: ['src/**/*.ts'],
    ignores: tests,
    rules: forbidImports({
      regex:
        '/worker/(?!maze/|steps/|solvers/(rules|textbooks|estimate)|programs/(protocol|run-link)|assignments/(assignment|hand-in|student-id|limits)\\.js|.*about\\.js$)',
      allowTypeImports: true,
      message:
        'The page takes only the model, the steps, the rules and the descriptions. Ask src/engine for work.',
    }),
  },
  {
    files: ['{src,worker}/**/*.ts'],
    ignores: [...tests, ...square],
    rules: {
      'no-restricted-syntax': [
        'error',
        ...[
          String.raw`ImportDeclaration[source.value=/\bsquare\.js$/]`,
          "BinaryExpression[operator=/^[-+%\\u002f]$/] > :matches([name='cols'], [property.name='cols']).right",
        ].map((selector) => ({
          selector,
          message: 'This assumes a square grid. Ask a Topology or a Geometry.',
        })),
      ],
    },
  },
  {
    files: ['src/**/*.ts'],
    ignores: ['src/routing/**'],
    rules: {
      'no-restricted-properties': [
        'error',
        { object: 'location', property: 'hash', message: 'Only src/routing touches the hash.' },
      ],
    },
  },
);
