#include <ctype.h>
#include <stdbool.h>
#include <stdio.h>

typedef struct {
  int words;
  int vowels;
  int letters;
  const char *longest;
  int longest_len;
} Stats;

bool is_vowel(char c) {
  switch (tolower(c)) {
    case 'a':
    case 'e':
    case 'i':
    case 'o':
    case 'u':
      return true;
    default:
      return false;
  }
}

void add_word(Stats *stats, const char *start, int len) {
  stats->words += 1;
  stats->letters += len;
  for (int i = 0; i < len; ++i) {
    if (is_vowel(start[i])) stats->vowels += 1;
  }
  if (len > stats->longest_len) {
    stats->longest = start;
    stats->longest_len = len;
  }
}

void report(const Stats *stats) {
  if (stats->words == 0) {
    printf("No words.\n");
    return;
  }
  printf("Words: %d\n", stats->words);
  printf("Vowels: %d\n", stats->vowels);
  printf("Longest: %.*s\n", stats->longest_len, stats->longest);
  printf("Average: %.2f\n", 1.0 * stats->letters / stats->words);
}

int main(void) {
  char line[202] = {0};
  Stats stats = {0};

  printf("Enter a line: ");
  fgets(line, sizeof line, stdin);

  const char *p = line;
  while (*p != '\0') {
    const char *start = p;
    while (isalpha(*p)) ++p;
    if (p == start) {
      ++p;
    } else {
      add_word(&stats, start, p - start);
    }
  }
  report(&stats);
  return 0;
}
