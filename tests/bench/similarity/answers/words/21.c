#include <stdio.h>
#include <string.h>
#include <ctype.h>

#define BUFSIZE 256

void analyse(const char *str, int *wc, int *vc, int *lc, char *out)
{
    int i = 0;
    int max = 0;

    *wc = 0;
    *vc = 0;
    *lc = 0;
    while (str[i] != '\0') {
        while (str[i] != '\0' && !isalpha((unsigned char)str[i]))
            i++;
        if (str[i] == '\0')
            break;

        int begin = i;
        for (; isalpha((unsigned char)str[i]); i++) {
            if (strchr("AaEeIiOoUu", str[i]) != NULL)
                *vc += 1;
        }

        int size = i - begin;
        *wc += 1;
        *lc += size;
        if (max < size) {
            max = size;
            snprintf(out, size + 1, "%s", &str[begin]);
        }
    }
}

int main(void)
{
    char str[BUFSIZE], longest[BUFSIZE];
    int wc, vc, lc;

    memset(str, 0, BUFSIZE);
    printf("Enter a line: ");
    fflush(stdout);
    fgets(str, BUFSIZE, stdin);
    str[strcspn(str, "\n")] = '\0';

    analyse(str, &wc, &vc, &lc, longest);

    if (wc) {
        printf("Words: %d\n", wc);
        printf("Vowels: %d\n", vc);
        printf("Longest: %s\n", longest);
        printf("Average: %.2f\n", (double)lc / (double)wc);
    } else {
        printf("No words.\n");
    }
    return 0;
}
