#include <stdio.h>
#include <string.h>
#include <ctype.h>

int isVowel(char c) {
    c = tolower(c);
    return c == 'a' || c == 'e' || c == 'i' || c == 'o' || c == 'u';
}

int main() {
    char input[205];
    char current[205];
    char longestWord[205];
    int wordCount = 0, vowelCount = 0, totalLength = 0;
    int currentLength = 0, longestLength = 0;

    printf("Enter a line: ");
    fgets(input, 205, stdin);

    for (int i = 0; input[i] != '\0'; i++) {
        if (isVowel(input[i])) {
            vowelCount++;
        }
        if (isalpha(input[i])) {
            current[currentLength] = input[i];
            currentLength++;
        } else {
            if (currentLength > 0) {
                current[currentLength] = '\0';
                wordCount++;
                totalLength += currentLength;
                if (currentLength > longestLength) {
                    longestLength = currentLength;
                    strcpy(longestWord, current);
                }
            }
            currentLength = 0;
        }
    }

    if (wordCount == 0) {
        printf("No words.\n");
    } else {
        double average = (double) totalLength / wordCount;
        printf("Words: %d\n", wordCount);
        printf("Vowels: %d\n", vowelCount);
        printf("Longest: %s\n", longestWord);
        printf("Average: %.2f\n", average);
    }

    return 0;
}
