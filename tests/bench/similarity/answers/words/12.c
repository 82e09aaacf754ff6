#include <stdio.h>
#include <ctype.h>

char line[256];
int starts[128];
int lengths[128];
int count;
int freq[26];

void readLine() {
    printf("Enter a line: ");
    fgets(line, 256, stdin);
}

void findWords() {
    for (int i = 0; line[i]; i++) {
        if (!isalpha(line[i])) continue;
        freq[tolower(line[i]) - 'a']++;
        if (i == 0 || !isalpha(line[i - 1])) {
            starts[count] = i;
            count++;
        }
        lengths[count - 1]++;
    }
}

int longestIndex() {
    int m = 0;
    for (int i = 1; i < count; i++)
        if (lengths[i] > lengths[m]) m = i;
    return m;
}

double mean() {
    double s = 0;
    for (int i = 0; i < count; i++) s += lengths[i];
    return s / count;
}

int main() {
    readLine();
    findWords();
    if (count < 1) {
        printf("No words.\n");
        return 0;
    }
    printf("Words: %d\n", count);
    printf("Vowels: %d\n", freq[0] + freq[4] + freq[8] + freq[14] + freq[20]);
    int m = longestIndex();
    printf("Longest: ");
    for (int i = 0; i < lengths[m]; i++) putchar(line[starts[m] + i]);
    putchar('\n');
    printf("Average: %.2lf\n", mean());
    return 0;
}
