#include <stdio.h>
#include <ctype.h>

#define MAX_CHARS 200

enum kind { OTHER, CONSONANT, VOWEL };

enum kind classify(int ch)
{
    if (!isalpha(ch))
        return OTHER;
    ch = tolower(ch);
    return (ch == 'a' || ch == 'e' || ch == 'i' || ch == 'o' || ch == 'u') ? VOWEL : CONSONANT;
}

int read_line(char str[], int n)
{
    int ch, i = 0;

    while ((ch = getchar()) != '\n' && ch != EOF)
        if (i < n)
            str[i++] = ch;
    str[i] = '\0';
    return i;
}

int main(void)
{
    char msg[MAX_CHARS + 1];
    int tally[3] = {0, 0, 0};
    int n, i, streak = 0, record = 0, record_at = 0, word_cnt = 0;

    printf("Enter a line: ");
    n = read_line(msg, MAX_CHARS);

    /* backwards, so that a streak ends at the start of its word */
    for (i = n - 1; i >= 0; i--) {
        enum kind k = classify(msg[i]);
        tally[k]++;
        streak = k == OTHER ? 0 : streak + 1;
        if (streak == 1)
            word_cnt++;
        if (streak >= record) {
            record = streak;
            record_at = i;
        }
    }

    if (word_cnt == 0) {
        printf("No words.\n");
        return 0;
    }

    msg[record_at + record] = '\0';
    printf("Words: %d\n", word_cnt);
    printf("Vowels: %d\n", tally[VOWEL]);
    printf("Longest: %s\n", msg + record_at);
    printf("Average: %.2f\n", (double) (n - tally[OTHER]) / word_cnt);

    return 0;
}
