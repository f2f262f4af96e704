/* GCC 15 makes selects of these branches, as long as both arms store extensions.  */
/* { dg-do compile } */

void
pick (long *out, int secret, int i, int j, int k)
{
  if (secret)
    out[0] = i, out[1] = i + 1;
  else
    out[0] = j, out[1] = k;
}

static inline void
store_pair (long *out, int i)
{
  out[0] = i, out[1] = i + 1;
}

void
pick_by_helper (long *out, int secret, int i, int j, int k)
{
  if (secret)
    store_pair (out, i);
  else
    out[0] = j, out[1] = k;
}

/* { dg-final { same-assembly-as-stock } } */
