#include <stdio.h>
#include <ctype.h>
#include <string.h>

int is_vowel(char ch);

int main(void) {
    char line[201];
    int word_count = 0;
    int vowel_count = 0;
    int letter_count = 0;
    int start = -1;
    int max_start = 0;
    int max_len = 0;

    printf("Enter a line: ");
    fgets(line, sizeof(line), stdin);

    for (int i = 0; i <= strlen(line); i++) {
        if (isalpha(line[i])) {
            letter_count++;
            if (start == -1) {
                start = i;
                word_count++;
            }
            if (is_vowel(line[i])) {
                vowel_count++;
            }
        } else {
            if (start != -1 && i - start > max_len) {
                max_len = i - start;
                max_start = start;
            }
            start = -1;
        }
    }

    if (word_count == 0) {
        printf("No words.\n");
        return 0;
    }

    char longest[201];
    strncpy(longest, &line[max_start], max_len);
    longest[max_len] = '\0';

    printf("Words: %d\n", word_count);
    printf("Vowels: %d\n", vowel_count);
    printf("Longest: %s\n", longest);
    printf("Average: %.2f\n", (float)letter_count / word_count);
    return 0;
}

int is_vowel(char ch) {
    ch = tolower(ch);
    if (ch == 'a' || ch == 'e' || ch == 'i' || ch == 'o' || ch == 'u') {
        return 1;
    }
    return 0;
}
