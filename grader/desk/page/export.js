import { ask, labelled } from "./dialog.js";
import { element } from "./dom.js";
import { countWaiting } from "./queue.js";
import { queue, request } from "./server.js";

/** Fills in the platform's sheet, as grader export does, and offers the files to save. */
export async function exportMarks() {
  if (queue.anonymous) return;
  const sheet = element("input", { type: "file", required: "" });
  const platform = element("select", {}, new Option("Moodle's grading worksheet", "moodle"), new Option("Canvas's gradebook", "canvas"), new Option("Brightspace's grades", "brightspace"));
  const parts = Array.from(new Set(queue.questions.map((question) => question.part)));
  const part = element("select", {}, new Option("The total", ""), ...parts.map((id) => new Option(`Part ${id}`, id)));
  const column = element("input", {});
  const scale = element("select", {}, new Option("Stop", ""), new Option("Convert the marks (--scale)", "yes"), new Option("Send them as they are (--no-scale)", "no"));
  const provisional = element("input", { type: "checkbox" });
  const columnField = Object.assign(labelled("The assignment's column, if there are several", column), { hidden: true });
  platform.onchange = () => { columnField.hidden = platform.value === "moodle"; };
  /** @type {{account: string, files: string[]}} */
  let made = { account: "", files: [] };
  const save = async () => {
    const query = { to: platform.value, part: part.value, column: columnField.hidden ? "" : column.value, scale: scale.value, allow_open_reviews: provisional.checked ? "yes" : "" };
    made = await request("export", query, sheet.files?.[0]);
  };
  const fields = [
    labelled("The sheet, as you have just downloaded it from the platform", sheet),
    labelled("It is", platform),
    columnField,
    parts.length > 1 && labelled("Marks", part),
    labelled("If the sheet's maximum is not ours", scale),
    countWaiting() > 0 && element("label", {}, provisional, ` Export provisional marks, although ${countWaiting()} of the queue still wait`),
  ];
  if (!await ask("Export the marks", fields, "Fill it in", save)) return;
  const links = made.files.map((name) => element("p", {}, element("a", { href: name, download: name }, `Save ${name}`)));
  await ask("Ready to upload", [element("pre", {}, made.account), ...links]);
}
