#include <ctype.h>
#include <stdio.h>

// I tried doing this one with recursion for practice

int span(const char *s) { return isalpha(*s) ? 1 + span(s + 1) : 0; }

int words(const char *s) {
  if (!*s) return 0;
  if (span(s) == 0) return words(s + 1);
  return 1 + words(s + span(s));
}

int occurrences(const char *s, char wanted) {
  if (!*s) return 0;
  return (tolower(*s) == wanted) + occurrences(s + 1, wanted);
}

int letters(const char *s) {
  if (!*s) return 0;
  return (isalpha(*s) ? 1 : 0) + letters(s + 1);
}

const char *longest(const char *s) {
  if (!*s) return s;
  const char *rest = longest(s + 1);
  return span(s) >= span(rest) ? s : rest;
}

int main(void) {
  char in[202] = "";
  printf("Enter a line: ");
  fgets(in, 202, stdin);

  if (words(in) == 0) {
    puts("No words.");
  } else {
    int v = 0;
    for (const char *p = "aeiou"; *p; p++) v += occurrences(in, *p);
    const char *l = longest(in);
    printf("Words: %d\n", words(in));
    printf("Vowels: %d\n", v);
    printf("Longest: %.*s\n", span(l), l);
    printf("Average: %.2f\n", (double)letters(in) / words(in));
  }
}
