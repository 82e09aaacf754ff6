#include <stdio.h>
#include <string.h>

int main(void) {
    char s[200];
    char w[200];
    char big[200] = "";
    int spaces = 0;
    int vow = 0;
    int chars = 0;
    int n = 0;
    int i;

    printf("Enter a line: ");
    fgets(s, 200, stdin);

    if (s[0] == '\n') {
        printf("No words.\n");
        return 0;
    }

    for (i = 0; i < strlen(s); i++) {
        if (s[i] == ' ' || s[i] == '\n') {
            // a space means a new word
            spaces = spaces + 1;
            w[n] = '\0';
            if (strlen(w) > strlen(big)) {
                strcpy(big, w);
            }
            n = 0;
        } else {
            w[n] = s[i];
            n = n + 1;
            chars = chars + 1;
        }

        if (s[i] == 'a') {
            vow = vow + 1;
        } else if (s[i] == 'e') {
            vow = vow + 1;
        } else if (s[i] == 'i') {
            vow = vow + 1;
        } else if (s[i] == 'o') {
            vow = vow + 1;
        } else if (s[i] == 'u') {
            vow = vow + 1;
        }
    }

    float avg = chars / spaces;
    printf("Words: %d\n", spaces);
    printf("Vowels: %d\n", vow);
    printf("Longest: %s\n", big);
    printf("Average: %.2f\n", avg);
    return 0;
}
