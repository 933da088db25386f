/** What the heading of a class list's column says is in it. */

const WORDS = {
  /** The student's number at the school. */
  id: /^(?:sis user id|(?:student|stu|university|college|school|campus|org defined) ?(?:id|number|no|num|code|#)(?: ?(?:number|no|#))?|id ?(?:number|no|#)|(?:roll|reg|registration|matric|matriculation|enrol?lment|admission|index) ?(?:number|no|id)|sid|uin|emplid|matrikelnummer|(?:学生|學生)?[学學]籍?[号號](?: ?工[号號])?|工[号號] [学學][号號]|(?:学生|學生)[编編][号號])$/,
  username:
    /^(?:user ?(?:name|id)|(?:sis )?login(?: id| name)?|net ?id|用[户戶]名|使用者名稱|[账帳賬帐][号號])$/,
  email: /^(?:(?:student |school )?e ?mail(?: address| id)?|(?:[电電]子)?[邮郵](?:件|箱)(?:地址)?|電子信箱)$/,
  /** The number that a course site puts in the names of a student's files. */
  'site-id': /^(?:identifier|标识符|識別碼)$/,
  name: /^(?:(?:student|full|display|participant)s? ?name|names?|students?|name of (?:the )?student|(?:学生|學生|中文)?姓名|学生|學生|全名)$/,
  given: /^(?:(?:student )?(?:first|given) ?(?:names?)?|forenames?|f ?name|vorname|名|名字)$/,
  family: /^(?:(?:student )?(?:last|family) ?(?:name)?|surname|l ?name|nachname|姓|姓氏)$/,
  /** Neither an ID nor a name, though it may look like one. */
  other:
    /^(?:#|no|s ?no|sl no|sr no|row|序[号號]|座[号號])$|\b(?:phone|mobile|date|time|score|grade|marks?|total|points|course|section|class|group|team|role|status|gender|sex|major|department)s?\b|[电電][话話]|手[机機]|[时時][间間]|日期|成[绩績]|班|[学學]院|[学學]校|系|[专專][业業]|性[别別]|身份[证證]/,
  'some-id': /(?:^| )(?:\p{L}?id|number)$/u,
};

export type ColumnRole = keyof typeof WORDS;
const ROLES = Object.keys(WORDS) as ColumnRole[];

/** Case, punctuation and a remark in brackets do not matter: `Student_ID*` and `studentId (required)` are `student id`. */
function roleOf(heading: string): ColumnRole | undefined {
  const plain = heading
    .replace(/\(.*\)/, '')
    .replace(/(?<=[a-z])(?=[A-Z])/g, ' ')
    .toLowerCase()
    .replace(/'s\b/, '')
    .replace(/[^\p{L}\d#]+/gu, ' ')
    .replace(/(?<=^\p{sc=Han}) (?=\p{sc=Han} ?$)/u, '')
    .trim();
  return ROLES.find((role) => WORDS[role].test(plain));
}

export function rolesOf(headings: readonly string[]): (ColumnRole | undefined)[] {
  // Canvas's own number for a student is headed "ID", and students do not know it.
  const isCanvas =
    headings.includes('Student') &&
    headings.some((heading) => /^SIS (User|Login) ID$|^Section$/i.test(heading));
  return headings.map((heading) => (isCanvas && heading === 'ID' ? 'site-id' : roleOf(heading)));
}

/** How many cells of a line head an ID or a name. A line with a number in it needs two, since Sid is also a name. */
export function headingCount(cells: readonly string[]): number {
  const count = rolesOf(cells).filter((role) => role && role !== 'other').length;
  return count === 1 && cells.some((cell) => /^[a-z]*\d+$|@/i.test(cell)) ? 0 : count;
}
