import { msg } from '@lit/localize';
import type { Question } from '../../../worker/exercises/question.js';
import { closeUpShapes } from '../../render/close-up.js';
import { wholeLayout } from '../../render/layout.js';
import type { Palette } from '../../render/palette.js';
import { picture } from '../../ui/picture.js';
import { questionScene } from './question-scene.js';

const CELL = 40;

/** A still picture of a question, for the preview and for paper. */
export function questionFigure(question: Question, answer: readonly number[], palette: Palette) {
  const layout = wholeLayout(question.maze, CELL, true);
  const scene = questionScene(question, answer);
  const isPicked = question.kind === 'next' || question.kind === 'frontier';
  return picture(
    closeUpShapes({ ...scene, marks: isPicked ? scene.marks : [] }, layout, palette),
    layout,
    msg('Maze'),
  );
}
