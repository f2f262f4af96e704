/* Loops that store to small objects of each kind.  Stock GCC gives no warning,
   since it does not vectorize them.  */
/* { dg-do compile } */
/* { dg-additional-options "-O3 -Wall" } */

#define DECODE(to) for (unsigned i = 0; i < n; i++) (to)[i] = from[at + i] ^ 32
#define PARAMETERS const char *restrict from, unsigned at, unsigned n

struct record { char tag[4]; int length; };
char tag[4];

void in_global (PARAMETERS) { char *p = tag; DECODE (p); }
void in_member (struct record *restrict r, PARAMETERS) { char *p = r->tag; DECODE (p); }
void in_parameter (char to[restrict static 4], PARAMETERS) { DECODE (to); }
void in_either (char *restrict other, PARAMETERS) { char *p = other ? other : tag; DECODE (p); }

char *
in_heap (PARAMETERS)
{
  char *p = __builtin_malloc (4);
  DECODE (p);
  return p;
}

/* { dg-final { functions-unchanged {in_global in_member in_either in_heap} } } */
/* { dg-final { functions-unchanged in_parameter { target gcc>=12 } } } */
