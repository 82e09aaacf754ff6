#include<stdio.h>
#include<string.h>
#include<ctype.h>
int main()
{
 char a[250];
 int i,l,c=0,v=0,s=0,k=0,max=0,p=0;
 float avg;
 printf("Enter a line: ");
 fgets(a,250,stdin);
 l=strlen(a);
 for(i=0;i<l;i++)
 {
  if(a[i]=='a'||a[i]=='e'||a[i]=='i'||a[i]=='o'||a[i]=='u'||a[i]=='A'||a[i]=='E'||a[i]=='I'||a[i]=='O'||a[i]=='U')
   v++;
 }
 for(i=0;i<=l;i++)
 {
  if(isalpha(a[i]))
   k++;
  else
  {
   if(k>0)
    c++;
   if(k>=max)
   {
    max=k;
    p=i-k;
   }
   s=s+k;
   k=0;
  }
 }
 if(c==0)
  printf("No words.\n");
 else
 {
  avg=(float)s/c;
  printf("Words: %d\n",c);
  printf("Vowels: %d\n",v);
  printf("Longest: ");
  for(i=p;i<p+max;i++)
   printf("%c",a[i]);
  printf("\nAverage: %.2f\n",avg);
 }
 return 0;
}
