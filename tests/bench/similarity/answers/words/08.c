// Word stats
// Skips the gaps and then measures each word
#include <stdio.h>

int letter(char ch){
    if(ch>=65 && ch<=90) return 1;
    if(ch>=97 && ch<=122) return 1;
    return 0;
}

int vowel(char ch){
    char v[10]={'a','e','i','o','u','A','E','I','O','U'};
    for(int x=0;x<10;x++){
        if(v[x]==ch) return 1;
    }
    return 0;
}

int main(){
    char str[300]="";
    int a=0,w=0,v=0,from=0,to=0;
    float t=0;
    printf("Enter a line: ");
    fgets(str,300,stdin);
    while(str[a]!=0){
        if(letter(str[a])==0){
            a++;
        }
        else{
            int b=a;
            while(letter(str[b])==1){
                v=v+vowel(str[b]);
                b++;
            }
            if(b-a>to-from){
                from=a;
                to=b;
            }
            t=t+(b-a);
            w++;
            a=b;
        }
    }
    if(w==0){
        printf("No words.\n");
        return 0;
    }
    str[to]=0;
    printf("Words: %i\n",w);
    printf("Vowels: %i\n",v);
    printf("Longest: %s\n",&str[from]);
    printf("Average: %.2f\n",t/w);
}
