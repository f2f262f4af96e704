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

extern "C" void
jumping (void **context, int i)
{
  if (__builtin_setjmp (context))
    call (i);
  int a = i + 1, b = i + 5, c = i + 9, d = i + 13, e = i + 17;
  i *= 3;
  call (table[a] * table[b] * table[c] * table[d] * table[e]);
}

// { dg-final { functions-unchanged {throwing} } }
