// The causes for which the class lost marks, as groups to look through.

import { counted } from "./dom.js";
import { students } from "./server.js";

/** @typedef {import("./types.js").Student} Student */

/** @type {(student: Student, key: string) => string[]} */
export const questionsWith = (student, key) => student.causes.filter((each) => each.key === key).map((each) => each.question);

/** @type {(student: Student, question: string) => string} The same for all who lost the same marks there, for the same causes. */
export const lossesIn = (student, question) =>
  student.causes.filter((each) => each.question === question).map((each) => `${each.key} ${each.lost}`).sort().join();

/**
 * The costliest come first. The chosen one stays, even if nobody has it any more.
 * @param {HTMLElement & {value: string}} list
 */
export function listCauses(list) {
  /** @type {Map<string, {title: string, lost: number, students: Set<string>}>} */
  const causes = new Map();
  for (const student of students.values()) {
    for (const { key, title, lost } of student.causes) {
      const cause = causes.get(key) ?? { title: title.replace(/`/g, ""), lost: 0, students: new Set() };
      cause.lost += Number(lost);
      cause.students.add(student.key);
      causes.set(key, cause);
    }
  }
  const chosen = list.value;
  const gone = Array.from(list.querySelectorAll("option")).filter(({ value }) => value && value === chosen && !causes.has(value));
  const ranked = Array.from(causes).sort(([, a], [, b]) => b.lost - a.lost);
  list.replaceChildren(new Option("Or by the cause of lost marks", ""), ...gone,
    ...ranked.map(([key, cause]) => new Option(`${counted(cause.students.size, "student")}: ${cause.title}`, key)));
  list.value = chosen;
}
