#include <stdio.h>
#include <string.h>
#include <ctype.h>

int main(int argc, char *argv[]) {
    char buffer[1024] = "";
    char word[1024];
    char longest[1024] = "";
    int num_words = 0;
    int num_vowels = 0;
    int num_letters = 0;

    printf("Enter a line: ");
    fgets(buffer, sizeof(buffer), stdin);

    // first turn everything that isn't a letter into a space
    int length = strlen(buffer);
    for (int i = 0; i < length; i++) {
        switch (buffer[i]) {
        case 'a': case 'e': case 'i': case 'o': case 'u':
        case 'A': case 'E': case 'I': case 'O': case 'U':
            num_vowels++;
            break;
        }
        if (isalpha(buffer[i])) {
            num_letters++;
        } else {
            buffer[i] = ' ';
        }
    }

    // now sscanf can pull the words out
    int offset = 0;
    int used;
    while (sscanf(buffer + offset, "%s%n", word, &used) == 1) {
        offset += used;
        num_words++;
        if (strlen(word) > strlen(longest)) {
            strcpy(longest, word);
        }
    }

    if (num_words == 0) {
        printf("No words.\n");
        return 0;
    }

    printf("Words: %d\n", num_words);
    printf("Vowels: %d\n", num_vowels);
    printf("Longest: %s\n", longest);
    printf("Average: %.2f\n", (float)num_letters / num_words);
    return 0;
}
