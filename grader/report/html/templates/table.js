// @ts-check
// Sorts and searches the table of students. Without it, the table is whole and in order of id.
(() => {
  const table = /** @type {HTMLTableElement} */ (document.querySelector("#students table"));
  const search = /** @type {HTMLInputElement} */ (document.querySelector("#students input"));
  const status = /** @type {HTMLSelectElement} */ (document.querySelector("#students select"));
  const form = /** @type {HTMLFormElement} */ (search.form);
  const count = /** @type {HTMLOutputElement} */ (document.querySelector("#students output"));
  const body = table.tBodies[0];
  const rows = Array.from(body.rows);
  const headings = Array.from(table.rows[0].cells);
  const collator = new Intl.Collator(undefined, { numeric: true, sensitivity: "base" });

  const texts = (/** @type {Element} */ row, /** @type {string} */ selector) => Array.from(row.querySelectorAll(selector), (each) => each.textContent);
  const searched = rows.map((row) => folded(texts(row, ".who").join(" ")));

  /** @type {(changes: object) => void} What is kept here comes back with Back, and with a reload. */
  const remember = (changes) => history.replaceState({ ...history.state, ...changes }, "");

  function filter() {
    const matches = searchFor(search.value);
    rows.forEach((row, index) => {
      row.hidden = !matches(searched[index]) || (status.value !== "" && !texts(row, ".pill").includes(status.value));
    });
    const shown = rows.filter((row) => !row.hidden).length;
    count.value = shown === rows.length ? "" : `${shown} of ${rows.length}`;
  }

  /**
   * Empty cells come last either way.
   * @param {HTMLTableCellElement} heading
   * @param {number} direction
   */
  function sortBy(heading, direction = heading.getAttribute("aria-sort") === "ascending" ? -1 : 1) {
    remember({ column: heading.cellIndex, direction });
    headings.forEach((other) => other.removeAttribute("aria-sort"));
    heading.setAttribute("aria-sort", direction > 0 ? "ascending" : "descending");
    /** @type {(a: string, b: string) => number} */
    const compare = heading.classList.contains("text") ? collator.compare : (a, b) => Number(a) - Number(b);
    const keyed = rows.map((row) => ({ row, key: row.cells[heading.cellIndex].textContent ?? "" }));
    keyed.sort((a, b) => Number(!a.key) - Number(!b.key) || direction * compare(a.key, b.key));
    body.replaceChildren(...keyed.map(({ row }) => row));
  }

  for (const heading of headings) {
    heading.addEventListener("click", () => sortBy(heading));
    heading.addEventListener("keydown", (event) => { if (event.key === "Enter") sortBy(heading); });
  }
  const lists = Array.from(document.querySelectorAll("details"));
  const { column, direction, open } = history.state ?? {};
  if (headings[column]) sortBy(headings[column], direction);
  if (open?.length === lists.length) lists.forEach((list, index) => { list.open = open[index]; });
  addEventListener("click", () => setTimeout(() => remember({ open: lists.map((list) => list.open) })));
  form.addEventListener("input", filter);
  form.addEventListener("submit", (event) => event.preventDefault());
  form.hidden = false;
  // After Back, the browser fills the form in again, at about this time, and sends no event for it.
  addEventListener("pageshow", () => setTimeout(filter));
  addEventListener("keydown", (event) => {
    if (event.key !== "/" || event.target === search) return;
    event.preventDefault();
    search.focus();
  });
})();
