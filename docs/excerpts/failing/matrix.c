int
sum_of_neighbours (const int *p, int i)
{
  return p[i + 1] + p[i + 2] + p[i + 3];
}

double
round_up (double x)
{
  return -__builtin_floor (-x);
}

void
eliminate (double *row, double pivot, int n)
{
  for (int i = 0; i < n; i++)
    row[i] = -row[i] / pivot;
}

double
round_down (double x)
{
  return -__builtin_ceil (-x);
}
