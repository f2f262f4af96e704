/* What a target does not define for itself.  */

#include "passes/fnegfold/target/target.h"

namespace fnegfold
{

#if !OPFUSE_AARCH64
const char *
faulty_pattern_in_reach ()
{
  return nullptr;
}

rtx
meaning_of (rtx source)
{
  return source;
}

rtx
md_insn_for (rtx_insn *, rtx)
{
  return NULL_RTX;
}
#endif

/* The pass is off where it has not been tested.  */
#if !OPFUSE_AARCH64 && !OPFUSE_X86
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

unsigned
negation_clobber ()
{
  return INVALID_REGNUM;
}
#endif

} // namespace fnegfold
