void
eliminate (double *row, double pivot, int n)
{
  for (int i = 0; i < n; i++)
    row[i] = -row[i] / pivot;
}

void
store_negated_sum (double *p, double a, double b)
{
  *p = -(a + b);
}
