#include <stdio.h>
#include <string.h>
#include <ctype.h>

struct Word {
    char chars[201];
    int size;
    int vowels;
};

struct Word table[101];

/* bubble sort, longest first */
void sortWords(int n) {
    int i, j;
    struct Word temp;
    for (i = 0; i < n - 1; i++) {
        for (j = 0; j < n - 1 - i; j++) {
            if (table[j].size < table[j + 1].size) {
                temp = table[j];
                table[j] = table[j + 1];
                table[j + 1] = temp;
            }
        }
    }
}

int main() {
    char entry[202] = "";
    char vowelList[] = "aeiou";
    int n = 0, allVowels = 0, allSizes = 0;
    int i, j;

    printf("Enter a line: ");
    fgets(entry, 202, stdin);

    for (i = 0; entry[i] != 0; i++) {
        if (isalpha(entry[i]) != 0) {
            table[n].chars[table[n].size] = entry[i];
            table[n].size++;
            for (j = 0; j < 5; j++) {
                if (tolower(entry[i]) == vowelList[j]) {
                    table[n].vowels++;
                }
            }
            if (isalpha(entry[i + 1]) == 0) {
                n++;
            }
        }
    }

    sortWords(n);
    for (i = 0; i < n; i++) {
        allVowels += table[i].vowels;
        allSizes += table[i].size;
    }

    if (n > 0) {
        printf("Words: %d\n", n);
        printf("Vowels: %d\n", allVowels);
        printf("Longest: %s\n", table[0].chars);
        printf("Average: %.2f\n", allSizes * 1.0 / n);
    }
    else {
        printf("No words.\n");
    }
    return 0;
}
