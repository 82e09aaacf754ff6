#include <stdio.h>
#include <ctype.h>
#include <string.h>

#define IN 1
#define OUT 0

/* reads a character at a time, like the word count in the book */
int main()
{
    int c, state, nw, nv, nl, pos;
    char word[201], keep[201];

    state = OUT;
    nw = nv = nl = pos = 0;
    keep[0] = '\0';
    printf("Enter a line: ");
    while ((c = getchar()) != EOF && c != '\n') {
        if (!isalpha(c)) {
            state = OUT;
            continue;
        }
        if (state == OUT) {
            state = IN;
            pos = 0;
            ++nw;
        }
        word[pos++] = c;
        word[pos] = '\0';
        ++nl;
        if (pos > strlen(keep))
            strcpy(keep, word);
        c = tolower(c);
        if (c == 'a' || c == 'e' || c == 'i' || c == 'o' || c == 'u')
            ++nv;
    }
    if (nw > 0) {
        printf("Words: %d\n", nw);
        printf("Vowels: %d\n", nv);
        printf("Longest: %s\n", keep);
        printf("Average: %.2f\n", (float) nl / nw);
    } else
        printf("No words.\n");
    return 0;
}
