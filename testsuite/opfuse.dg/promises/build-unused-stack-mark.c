/* GCC keeps the call that saves the stack pointer, but drops its result.  */
/* { dg-do compile } */

void
never_returns (void)
{
  int length = 2;
  double unused[length];
  (void) unused;
  __builtin_exit (0);
}
