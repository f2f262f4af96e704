// Accesses that can throw are left alone.
// { dg-do compile { target c++ } }
// { dg-additional-options "-fnon-call-exceptions" }

extern int table[64];

extern "C" int
throwing (int i)
{
  return table[i + 1] * table[i + 5] * table[i + 9];
}

struct coder { long total[8]; int next[1200]; };

extern "C" int
in_loop (const coder *c, int symbol, int n)
{
  while (n--)
    symbol = c->next[symbol];
  return symbol;
}

// { dg-final { same-assembly-as-stock } }
