typedef unsigned long u64;

void
add192 (u64 *restrict r, const u64 *a, const u64 *b)
{
  unsigned __int128 t = (unsigned __int128)a[0] + b[0];
  r[0] = t;
  r[1] = t = (t >> 64) + a[1] + b[1];
  r[2] = t = (t >> 64) + a[2] + b[2];
  r[3] = t >> 64;
}
