#include <stdio.h>
#include <string.h>

int main()
{
    char sentence[201];
    char words[101][201];
    int i, j, k;
    int vowelcount = 0;
    int sum = 0;
    int biggest = 0;
    float average;

    sentence[0] = 0;
    printf("Enter a line: ");
    scanf("%200[^\n]", sentence);

    //split into words
    j = 0;
    k = 0;
    for(i = 0; i < strlen(sentence) + 1; i++)
    {
        if((sentence[i] >= 'a' && sentence[i] <= 'z') || (sentence[i] >= 'A' && sentence[i] <= 'Z'))
        {
            words[j][k] = sentence[i];
            k++;
        }
        else
        {
            if(k != 0)
            {
                words[j][k] = '\0';
                j++;
                k = 0;
            }
        }
    }

    //count the vowels
    for(i = 0; i < strlen(sentence); i++)
    {
        if(sentence[i] == 'a' || sentence[i] == 'e' || sentence[i] == 'i' || sentence[i] == 'o' || sentence[i] == 'u')
        {
            vowelcount++;
        }
        if(sentence[i] == 'A' || sentence[i] == 'E' || sentence[i] == 'I' || sentence[i] == 'O' || sentence[i] == 'U')
        {
            vowelcount++;
        }
    }

    //find longest
    for(i = 0; i < j; i++)
    {
        sum = sum + strlen(words[i]);
        if(strlen(words[i]) > strlen(words[biggest]))
        {
            biggest = i;
        }
    }

    if(j == 0)
    {
        printf("No words.\n");
    }
    else
    {
        average = (float)sum / (float)j;
        printf("Words: %d\n", j);
        printf("Vowels: %d\n", vowelcount);
        printf("Longest: %s\n", words[biggest]);
        printf("Average: %.2f\n", average);
    }
    return 0;
}
