/* Lab 4: word statistics */
#include <stdio.h>
#include <ctype.h>

#define MAX 256

int countWords(char s[]);
int countVowels(char s[]);
int countLetters(char s[]);
void printLongest(char s[]);

int main() {
    char text[MAX];
    printf("Enter a line: ");
    fgets(text, MAX, stdin);

    int numWords = countWords(text);
    if (numWords == 0) {
        printf("No words.\n");
    } else {
        printf("Words: %d\n", numWords);
        printf("Vowels: %d\n", countVowels(text));
        printLongest(text);
        printf("Average: %.2f\n", (float)countLetters(text) / numWords);
    }
    return 0;
}

int countWords(char s[]) {
    int count = 0;
    for (int i = 0; s[i] != '\0'; i++) {
        if (isalpha(s[i]) && !isalpha(s[i + 1])) count++;
    }
    return count;
}

int countVowels(char s[]) {
    int count = 0;
    for (int i = 0; s[i] != '\0'; i++) {
        char ch = toupper(s[i]);
        if (ch == 'A' || ch == 'E' || ch == 'I' || ch == 'O' || ch == 'U') count++;
    }
    return count;
}

int countLetters(char s[]) {
    int count = 0;
    for (int i = 0; s[i] != '\0'; i++) {
        if (isalpha(s[i])) count++;
    }
    return count;
}

void printLongest(char s[]) {
    int maxLen = 0, maxEnd = 0, current = 0;
    for (int i = 0; s[i] != '\0'; i++) {
        if (isalpha(s[i])) current++;
        else current = 0;
        if (current > maxLen) {
            maxLen = current;
            maxEnd = i;
        }
    }
    printf("Longest: ");
    for (int i = maxEnd - maxLen + 1; i <= maxEnd; i++) {
        printf("%c", s[i]);
    }
    printf("\n");
}
