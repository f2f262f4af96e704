/* Turns fnegfold off for targets on which it has not been tested.  */

#include "passes/fnegfold/target/target.h"

#if !OPFUSE_AARCH64 && !OPFUSE_X86

namespace fnegfold
{

array_slice<const spelling_family>
target_spellings ()
{
  return {};
}

unsigned
float_register_count ()
{
  return 0;
}

bool
negation_needs_setup_p (machine_mode)
{
  return false;
}

const char *
faulty_pattern_in_reach ()
{
  return nullptr;
}

unsigned
negation_clobber ()
{
  return INVALID_REGNUM;
}

} // namespace fnegfold

#endif
