// @ts-check
// Sorts and searches the table of students. Without it, the table is whole and in order of id.
(() => {
  const table = /** @type {HTMLTableElement} */ (document.querySelector("#students table"));
  const search = /** @type {HTMLInputElement} */ (document.querySelector("#students input"));
  const count = /** @type {HTMLOutputElement} */ (document.querySelector("#students output"));
  const body = table.tBodies[0];
  const rows = Array.from(body.rows);
  const headings = Array.from(table.rows[0].cells);
  const collator = new Intl.Collator(undefined, { numeric: true, sensitivity: "base" });

  /**
   * In lower case and without accents.
   * @param {string} text
   */
  const folded = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  const searched = rows.map((row) => folded(Array.from(row.querySelectorAll(".text"), (cell) => cell.textContent).join(" ")));

  function filter() {
    const words = folded(search.value).split(/\s+/);
    rows.forEach((row, index) => { row.hidden = !words.every((word) => searched[index].includes(word)); });
    const shown = rows.filter((row) => !row.hidden).length;
    count.value = shown === rows.length ? "" : `${shown} of ${rows.length}`;
  }

  /**
   * Empty cells come last either way.
   * @param {HTMLTableCellElement} heading
   */
  function sortBy(heading) {
    const direction = heading.getAttribute("aria-sort") === "ascending" ? -1 : 1;
    headings.forEach((other) => other.removeAttribute("aria-sort"));
    heading.setAttribute("aria-sort", direction > 0 ? "ascending" : "descending");
    /** @type {(a: string, b: string) => number} */
    const compare = heading.classList.contains("text") ? collator.compare : (a, b) => Number(a) - Number(b);
    const keyed = rows.map((row) => ({ row, key: row.cells[heading.cellIndex].textContent ?? "" }));
    keyed.sort((a, b) => Number(!a.key) - Number(!b.key) || direction * compare(a.key, b.key));
    body.replaceChildren(...keyed.map(({ row }) => row));
  }

  headings.forEach((heading) => heading.addEventListener("click", () => sortBy(heading)));
  search.addEventListener("input", filter);
  search.hidden = false;
})();
