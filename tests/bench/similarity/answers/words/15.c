#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct node {
    char *text;
    struct node *next;
};

struct node *split(const char *s) {
    while (*s && !isalpha(*s)) s++;
    if (*s == '\0') return NULL;

    int n = 0;
    while (isalpha(s[n])) n++;

    struct node *head = malloc(sizeof(struct node));
    head->text = calloc(n + 1, 1);
    memcpy(head->text, s, n);
    head->next = split(s + n);
    return head;
}

void release(struct node *list) {
    if (list == NULL) return;
    release(list->next);
    free(list->text);
    free(list);
}

int main(void) {
    char line[210] = "";
    printf("Enter a line: ");
    fgets(line, 210, stdin);

    struct node *list = split(line);
    if (list == NULL) {
        printf("No words.\n");
        return 0;
    }

    int size = 0, vowels = 0, letters = 0;
    struct node *top = list;
    for (struct node *it = list; it != NULL; it = it->next) {
        size++;
        for (char *c = it->text; *c; c++) {
            letters++;
            vowels += strchr("AEIOU", toupper(*c)) != NULL;
        }
        if (strlen(it->text) > strlen(top->text)) top = it;
    }

    printf("Words: %d\nVowels: %d\nLongest: %s\n", size, vowels, top->text);
    printf("Average: %.2f\n", letters / (double)size);
    release(list);
    return 0;
}
