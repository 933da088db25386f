import { choiceField, StoredStore } from '../../state/stored-store.js';
import type { Workspace } from '../../state/workspace.js';
import { Exercise } from './exercise.js';
import type { Lesson } from './lesson.js';
import { LESSONS } from './lessons/all.js';

const forEachLesson = <Value>(value: Value) => Object.fromEntries(LESSONS.map(({ id }) => [id, value]));

/** Which lessons are done, which is remembered; and the work in each, which lasts until the page closes. */
export class FinishedLessons extends StoredStore<Record<string, boolean>> {
  private readonly exercises = new Map<Lesson, Exercise[]>();

  constructor(private readonly workspace: Workspace) {
    super(workspace.preferences, 'lessons', forEachLesson(choiceField([false, true])));
  }

  get next(): Lesson | undefined {
    return LESSONS.find(({ id }) => !this.state[id]);
  }

  /** One for each section, and last the task. */
  exercisesOf(lesson: Lesson): Exercise[] {
    const exercises = this.exercises.get(lesson) ?? [
      ...lesson.sections.map((section) => new Exercise(this.workspace, section)),
      new Exercise(this.workspace, lesson.task, () => this.change({ [lesson.id]: true })),
    ];
    this.exercises.set(lesson, exercises);
    return exercises;
  }

  reset(): void {
    this.change(forEachLesson(false));
    for (const exercise of [...this.exercises.values()].flat())
      this.workspace.notices.inBackground(exercise.begin());
  }
}
