extern int t[];

int
shared (int i)
{
  return t[i - 8] + t[i + 1] + t[i + 2];
}

int
apart (const int *p, unsigned i)
{
  return p[i] + p[i + 1];
}
