#include <stdio.h>
#include <string.h>
#include <ctype.h>

int main(void)
{
    char line[202];
    char longest[202] = "";
    int words = 0;
    int vowels = 0;
    int letters = 0;
    int len = 0;
    int best = 0;

    printf("Enter a line: ");
    fgets(line, sizeof(line), stdin);

    int n = strlen(line);
    for (int i = 0; i <= n; i++) {
        if (isalpha(line[i])) {
            char c = tolower(line[i]);
            if (c == 'a' || c == 'e' || c == 'i' || c == 'o' || c == 'u') {
                vowels++;
            }
            letters++;
            len++;
        } else if (len > 0) {
            // end of a word
            words++;
            if (len > best) {
                best = len;
                strncpy(longest, line + i - len, len);
                longest[len] = '\0';
            }
            len = 0;
        }
    }

    if (words == 0) {
        printf("No words.\n");
        return 0;
    }
    printf("Words: %d\n", words);
    printf("Vowels: %d\n", vowels);
    printf("Longest: %s\n", longest);
    printf("Average: %.2f\n", (double)letters / words);
    return 0;
}
