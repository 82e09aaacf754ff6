// Looks at a page for what a reader would mind.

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

function flaws() {
  const page = document.documentElement;
  const isDark = luminance(getComputedStyle(document.body).backgroundColor) < 0.1;
  const checks = {
    "wider than the window": page.scrollWidth > page.clientWidth,
    "the wrong colours": isDark !== matchMedia("screen and (prefers-color-scheme: dark)").matches,
    "faint text": leastContrast(document) < 4.5,
    "loads from elsewhere": Array.from(document.querySelectorAll("[src], link"), (each) => each.src ?? each.href).some((url) => !url.startsWith(`${location.origin}/`)),
    "a dead link": Array.from(document.querySelectorAll("a[href^='#']")).some((link) => !document.getElementById(link.hash.slice(1))),
  };
  return Object.keys(checks).filter((flaw) => checks[flaw]);
}
