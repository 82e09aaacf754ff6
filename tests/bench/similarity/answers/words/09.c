#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define LINE_LENGTH 200

static const char LETTERS[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
static const char VOWELS[] = "aeiouAEIOU";

/* Returns how many characters of text are in set. */
static size_t count_of(const char *text, const char *set)
{
    size_t found = 0;
    for (text = strpbrk(text, set); text; text = strpbrk(text + 1, set)) {
        found++;
    }
    return found;
}

int main(void)
{
    char line[LINE_LENGTH + 2];

    fputs("Enter a line: ", stdout);
    if (!fgets(line, sizeof line, stdin) || count_of(line, LETTERS) == 0) {
        puts("No words.");
        return EXIT_SUCCESS;
    }

    size_t words = 0;
    size_t widest = 0;
    const char *winner = line;
    const char *cursor = line + strcspn(line, LETTERS);
    do {
        size_t width = strspn(cursor, LETTERS);
        if (width > widest) {
            widest = width;
            winner = cursor;
        }
        words++;
        cursor += width;
        cursor += strcspn(cursor, LETTERS);
    } while (*cursor);

    printf("Words: %zu\n", words);
    printf("Vowels: %zu\n", count_of(line, VOWELS));
    printf("Longest: %.*s\n", (int)widest, winner);
    printf("Average: %.2f\n", count_of(line, LETTERS) / (double)words);
    return EXIT_SUCCESS;
}
