#include <stdio.h>
#include <string.h>
#include <ctype.h>

#define MAX_LEN 201
#define MAX_WORDS 100

// Function to split the line into an array of words
int splitWords(char *line, char list[][MAX_LEN]) {
    int n = 0;
    char *token = strtok(line, " ,.!?;:\n");
    while (token != NULL) {
        strcpy(list[n], token);
        n++;
        token = strtok(NULL, " ,.!?;:\n");
    }
    return n;
}

// Function to count the vowels in all the words
int totalVowels(char list[][MAX_LEN], int n) {
    int vowels = 0;
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < strlen(list[i]); j++) {
            char c = tolower(list[i][j]);
            if (c == 'a' || c == 'e' || c == 'i' || c == 'o' || c == 'u') {
                vowels++;
            }
        }
    }
    return vowels;
}

// Function to find the longest word
char *findLongest(char list[][MAX_LEN], int n) {
    char *result = list[0];
    for (int i = 1; i < n; i++) {
        if (strlen(list[i]) > strlen(result)) {
            result = list[i];
        }
    }
    return result;
}

// Function to work out the average length
float averageLength(char list[][MAX_LEN], int n) {
    int sum = 0;
    for (int i = 0; i < n; i++) {
        sum += strlen(list[i]);
    }
    return (float)sum / n;
}

int main() {
    char line[MAX_LEN];
    char list[MAX_WORDS][MAX_LEN];

    printf("Enter a line: ");
    fgets(line, MAX_LEN, stdin);

    int n = splitWords(line, list);
    if (n == 0) {
        printf("No words.\n");
        return 0;
    }

    printf("Words: %d\n", n);
    printf("Vowels: %d\n", totalVowels(list, n));
    printf("Longest: %s\n", findLongest(list, n));
    printf("Average: %.2f\n", averageLength(list, n));
    return 0;
}
