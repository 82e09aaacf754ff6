#include <stdio.h>
#include <stdbool.h>
#include <ctype.h>

const int CAPACITY = 202;

int main(void)
{
    char text[CAPACITY];
    printf("Enter a line: ");
    if (fgets(text, CAPACITY, stdin) == NULL)
    {
        printf("No words.\n");
        return 1;
    }

    // Count words
    int words = 0;
    bool inWord = false;
    for (int i = 0; text[i] != '\0'; i++)
    {
        if (isalpha(text[i]) && !inWord)
        {
            inWord = true;
            words++;
        }
        else if (!isalpha(text[i]))
        {
            inWord = false;
        }
    }
    if (words == 0)
    {
        printf("No words.\n");
        return 0;
    }
    printf("Words: %i\n", words);

    // Count vowels and consonants
    int vowels = 0;
    int consonants = 0;
    for (int i = 0; text[i] != '\0'; i++)
    {
        char lower = tolower(text[i]);
        if (lower == 'a' || lower == 'e' || lower == 'i' || lower == 'o' || lower == 'u')
        {
            vowels++;
        }
        else if (islower(lower))
        {
            consonants++;
        }
    }
    printf("Vowels: %i\n", vowels);

    // Find the longest word
    int bestStart = 0;
    int bestLength = 0;
    for (int i = 0; text[i] != '\0'; i++)
    {
        int run = 0;
        while (isalpha(text[i + run]))
        {
            run++;
        }
        if (run > bestLength)
        {
            bestStart = i;
            bestLength = run;
        }
    }
    printf("Longest: ");
    for (int j = 0; j < bestLength; j++)
    {
        printf("%c", text[bestStart + j]);
    }
    printf("\n");

    printf("Average: %.2f\n", (vowels + consonants) / (float) words);
    return 0;
}
