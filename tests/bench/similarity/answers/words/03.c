#include <stdio.h>
#include <string.h>

#define DELIMS " \t\n.,;:!?'\"()-0123456789"

static int vowels_in(const char *w)
{
	int n = 0;

	while (*w) {
		if (strchr("aeiouAEIOU", *w))
			n++;
		w++;
	}
	return n;
}

int main(void)
{
	char buf[256];
	char *tok, *longest = NULL;
	int nwords = 0, nvowels = 0;
	size_t total = 0;

	printf("Enter a line: ");
	if (fgets(buf, sizeof buf, stdin) == NULL)
		buf[0] = '\0';

	for (tok = strtok(buf, DELIMS); tok != NULL; tok = strtok(NULL, DELIMS)) {
		nwords++;
		nvowels += vowels_in(tok);
		total += strlen(tok);
		if (longest == NULL || strlen(tok) > strlen(longest))
			longest = tok;
	}

	if (!nwords) {
		puts("No words.");
		return 0;
	}
	printf("Words: %d\nVowels: %d\n", nwords, nvowels);
	printf("Longest: %s\n", longest);
	printf("Average: %.2f\n", (double)total / nwords);
	return 0;
}
