#include <stdio.h>
#include <stdlib.h>

int main()
{
    char letter;
    char thisWord[200];
    char longWord[200];
    int thisSize = 0;
    int longSize = 0;
    int numberOfWords = 0;
    int numberOfVowels = 0;
    double numberOfLetters = 0;
    int finished = 0;
    int counter;

    printf("Enter a line: ");

    while (finished == 0)
    {
        if (scanf("%c", &letter) != 1)
        {
            letter = '\n';
        }

        if ((letter >= 'A' && letter <= 'Z') || (letter >= 'a' && letter <= 'z'))
        {
            thisWord[thisSize] = letter;
            thisSize++;
            numberOfLetters++;

            if (letter < 'a')
            {
                letter = letter + 32; //make it lower case
            }
            if (letter == 'a' || letter == 'e' || letter == 'i' || letter == 'o' || letter == 'u')
            {
                numberOfVowels++;
            }
        }
        else
        {
            if (thisSize > longSize)
            {
                for (counter = 0; counter < thisSize; counter++)
                {
                    longWord[counter] = thisWord[counter];
                }
                longWord[counter] = '\0';
                longSize = thisSize;
            }
            if (thisSize != 0)
            {
                numberOfWords++;
            }
            thisSize = 0;
        }

        if (letter == '\n')
        {
            finished = 1;
        }
    }

    if (numberOfWords == 0)
    {
        printf("No words.\n");
        exit(0);
    }

    printf("Words: %d\n", numberOfWords);
    printf("Vowels: %d\n", numberOfVowels);
    printf("Longest: %s\n", longWord);
    printf("Average: %.2lf\n", numberOfLetters / numberOfWords);

    return 0;
}
