#include <stdio.h>
#include <ctype.h>
#include <string.h>

#define SIZE 202

/*
 * Copies the next word from line into word, starting at *position.
 * Returns its length, which is 0 when there are no more.
 */
int next_word(const char line[], int *position, char word[])
{
    int length = 0;

    while (line[*position] != '\0' && !isalpha(line[*position]))
    {
        (*position)++;
    }
    while (isalpha(line[*position]))
    {
        word[length] = line[*position];
        length++;
        (*position)++;
    }
    word[length] = '\0';
    return length;
}

/*
 * Returns the number of vowels in word.
 */
int count_vowels(const char word[])
{
    int total = 0;
    int index;

    for (index = 0; word[index]; index++)
    {
        if (strchr("aeiou", tolower(word[index])) != NULL)
        {
            total++;
        }
    }
    return total;
}

int main(void)
{
    char line[SIZE] = "", word[SIZE], longest[SIZE] = "";
    int position = 0, word_total = 0, vowel_total = 0, letter_total = 0;
    int length;

    printf("Enter a line: ");
    fgets(line, SIZE, stdin);

    length = next_word(line, &position, word);
    while (length > 0)
    {
        word_total++;
        letter_total += length;
        vowel_total += count_vowels(word);
        if (length > (int) strlen(longest))
        {
            strcpy(longest, word);
        }
        length = next_word(line, &position, word);
    }

    if (word_total != 0)
    {
        printf("Words: %d\n", word_total);
        printf("Vowels: %d\n", vowel_total);
        printf("Longest: %s\n", longest);
        printf("Average: %.2f\n", (double) letter_total / word_total);
    }
    else
    {
        printf("No words.\n");
    }
    return 0;
}
