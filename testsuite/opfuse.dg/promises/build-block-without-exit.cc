/* GCC makes some blocks late, and gives them no list of successors.  */
/* { dg-do compile { target c++ } } */
/* { dg-additional-options "-fharden-conditional-branches" { target gcc>=12 } } */

struct guard { ~guard () noexcept (false); };
void work ();

void
terminates (int busy) noexcept
{
  try
    {
      guard held;
      if (busy)
        work ();
    }
  catch (int)
    {
    }
}
