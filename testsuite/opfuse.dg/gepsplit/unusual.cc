// Accesses that can throw are left alone, and so are names that live across
// setjmp.
// { dg-do compile { target c++ } }
// { dg-additional-options "-fnon-call-exceptions -g -fcompare-debug" }

extern int table[64];
extern "C" int call (int);

extern "C" int
throwing (int (&row)[64], int i)
{
  try
    {
      return row[i + 1] * row[i + 5] * row[i + 9];
    }
  catch (...)
    {
      return 0;
    }
}

extern "C" int
jumping (void **context, int *p, int i)
{
  if (__builtin_setjmp (context))
    i = call (i), p++;
  int j = i + 1;
  i = call (i);
  return p[j + 1] * p[j + 5] * p[j + 9] + call (i);
}

// { dg-final { functions-unchanged {throwing} } }
