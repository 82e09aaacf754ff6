// @ts-check
// Uses a page as a person would, in a frame of a given width, and writes down what it sees as lines of key=value.

/** @param {string} colour "rgb(1, 2, 3)" */
function luminance(colour) {
  const [r, g, b] = (colour.match(/[\d.]+/g) ?? []).map((part) => ((Number(part) / 255 + 0.055) / 1.055) ** 2.4);
  return 0.2126 * r + 0.7152 * g + 0.0722 * b;
}

/**
 * The weakest contrast of any text with what is behind it.
 * @param {Document} page
 */
function leastContrast(page) {
  let least = 21;
  for (const element of Array.from(page.querySelectorAll("body *")).slice(0, 3000)) {
    if (!Array.from(element.childNodes).some((node) => node.nodeType === Node.TEXT_NODE && node.textContent?.trim())) continue;
    let behind = element.closest(".histogram") ?? element;
    while (getComputedStyle(behind).backgroundColor === "rgba(0, 0, 0, 0)") behind = behind.parentElement ?? page.body;
    const shades = [getComputedStyle(element).color, getComputedStyle(behind).backgroundColor].map((c) => luminance(c) + 0.05);
    least = Math.min(least, Math.max(...shades) / Math.min(...shades));
  }
  return least;
}

/** @param {Document} page */
function useTable(page) {
  const shown = () => Array.from(page.querySelectorAll("#students tbody tr")).filter((row) => row.getClientRects().length > 0);
  const ends = () => [shown()[0], shown().at(-1)].map((row) => row?.querySelector("a")?.textContent).join(" ");
  const total = /** @type {HTMLElement} */ (page.querySelectorAll("#students th button")[2]);
  const search = /** @type {HTMLInputElement} */ (page.querySelector("#students input"));
  const rows = shown().length;
  total.click();
  const rising = ends();
  total.click();
  const falling = ends();
  search.value = "ZOE review";
  search.dispatchEvent(new Event("input"));
  return { rows, rising, falling, found: ends(), link: shown()[0].querySelector("a")?.getAttribute("href"), first: page.querySelector("h2")?.textContent };
}

addEventListener("load", () => {
  /** @type {string[]} */
  const lines = [];
  for (const frame of Array.from(document.querySelectorAll("iframe"))) {
    const page = /** @type {Document} */ (frame.contentDocument);
    page.querySelectorAll("details").forEach((details) => { details.open = true; });
    const seen = {
      overflow: page.documentElement.scrollWidth > page.documentElement.clientWidth,
      dark: luminance(getComputedStyle(page.body).backgroundColor) < 0.1,
      legible: leastContrast(page) >= 4.5,
      loads: page.querySelectorAll("[src], link").length,
      deadLinks: Array.from(page.querySelectorAll("a[href^='#']")).filter((a) => !page.querySelector(a.getAttribute("href") ?? "")).length,
      spots: page.querySelectorAll(".board .spot").length,
      annotated: page.querySelector(".listing li[id]")?.getAttribute("value"),
      ...(page.querySelector("#students") ? useTable(page) : {}),
    };
    lines.push(...Object.entries(seen).map(([key, value]) => `${frame.name}.${key}=${value}`));
  }
  document.body.textContent = `\n${lines.join("\n")}\n`;
});
