// @ts-check
// How the class page and the desk find a student by what was typed.

/** Letters that are no plain letter with an accent, as they are typed without their keyboard. */
const PLAIN_LETTERS = new Map(Object.entries({ ł: "l", ø: "o", đ: "d", ð: "d", þ: "th", æ: "ae", œ: "oe", ß: "ss", ı: "i", ħ: "h", ŧ: "t" }));

/**
 * In lower case, and without accents or apostrophes.
 * @param {string} text
 * @returns {string}
 */
function folded(text) {
  return Array.from(text.toLowerCase().normalize("NFKD").replace(/[\p{M}'’‘ʼ`]/gu, ""), (letter) => PLAIN_LETTERS.get(letter) ?? letter).join("");
}

/**
 * @param {string} typed
 * @returns {(foldedText: string) => boolean} Whether a text holds every word that was typed.
 */
function searchFor(typed) {
  const words = folded(typed).split(/[\s,;‐–-]+/);
  return (text) => words.every((word) => text.includes(word));
}
