#include <stdio.h>
#include <string.h>

#define TRUE 1
#define FALSE 0

int checkLetter(char x) {
	return (x >= 'a' && x <= 'z') || (x >= 'A' && x <= 'Z');
}

int checkVowel(char x) {
	int answer = FALSE;
	if (x == 'a' || x == 'A') answer = TRUE;
	if (x == 'e' || x == 'E') answer = TRUE;
	if (x == 'i' || x == 'I') answer = TRUE;
	if (x == 'o' || x == 'O') answer = TRUE;
	if (x == 'u' || x == 'U') answer = TRUE;
	return answer;
}

void showResults(int w, int v, char l[], float a) {
	printf("Words: %d\n", w);
	printf("Vowels: %d\n", v);
	printf("Longest: %s\n", l);
	printf("Average: %0.2f\n", a);
}

int main() {
	char userInput[202] = {0};
	char temp[202] = {0};
	char best[202] = {0};
	char previous = ' ';
	int w = 0, v = 0, total = 0;

	printf("Enter a line: ");
	fgets(userInput, 202, stdin);

	char *ptr = userInput;
	while (*ptr != '\0') {
		if (checkLetter(*ptr)) {
			if (!checkLetter(previous)) {
				w++;
				strcpy(temp, ""); // start again
			}
			strncat(temp, ptr, 1);
			total++;
		}
		if (checkVowel(*ptr) == TRUE) v++;
		if (strlen(best) < strlen(temp)) strcpy(best, temp);
		previous = *ptr;
		ptr++;
	}

	if (total == 0) printf("No words.\n");
	else showResults(w, v, best, (float)total / w);
	return 0;
}
