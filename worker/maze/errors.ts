/** Errors and notes are data: a code and its parameters, so that the page can say them in any language. */

export type Params = Readonly<Record<string, string | number>>;

/** Where in a text a fault lies. Lines and columns count from 1. */
export interface Place {
  line?: number;
  column?: number;
  /** The line itself, shortened if it is long. */
  excerpt?: string;
}

/** A MazeError as plain data, which is how it leaves the worker. */
export interface Problem extends Place {
  code: string;
  message: string;
  params: Params;
}

export interface Note {
  code: string;
  message: string;
  params: Params;
  cells?: number[];
}

export class MazeError extends Error {
  override readonly name = 'MazeError';
  readonly code: string;
  readonly params: Params;
  readonly line?: number;
  readonly column?: number;
  readonly excerpt?: string;

  constructor({ code, message, params, line, column, excerpt }: Problem) {
    super(message);
    this.code = code;
    this.params = params;
    this.line = line;
    this.column = column;
    this.excerpt = excerpt;
  }

  toProblem(): Problem {
    const { code, message, params, line, column, excerpt } = this;
    return { code, message, params, line, column, excerpt };
  }
}

/** Wording by code. It is English in the worker and the library, and in the page it is the user's language. */
export type Wording = Record<string, (params: never) => string>;
export type ParamsOf<Say> = Say extends (params: infer P) => string ? P : never;

/** Makes the function that builds one module's errors, with each code's parameters type-checked. */
export function errorsFrom<Table extends Wording>(wording: Table) {
  return <Code extends keyof Table & string>(
    code: Code,
    params: ParamsOf<Table[Code]>,
    place: Place = {},
  ) => {
    const reason = wording[code](params as never);
    const column = place.column === undefined ? '' : `, column ${place.column}`;
    const message = place.line === undefined ? reason : `Line ${place.line}${column}: ${reason}`;
    return new MazeError({ code, message, params: params as Params, ...place });
  };
}
