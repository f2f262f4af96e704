/* fnegfold's knowledge of x86.  */

#include "passes/fnegfold/target/target.h"

#if OPFUSE_X86

namespace fnegfold
{
namespace
{

constexpr spelling
rounding (fneg_op op, int immediate)
{
  return { op, UNSPEC, UNSPEC_ROUND, 0, immediate };
}

const spelling_family families[] = {
  { 0,
    { { FNEG_MIN, UNSPEC, UNSPEC_IEEE_MIN },
      { FNEG_MAX, UNSPEC, UNSPEC_IEEE_MAX } } },
  { 0,
    { rounding (FNEG_FLOOR, ROUND_FLOOR), rounding (FNEG_CEIL, ROUND_CEIL) } },
  { 0,
    { rounding (FNEG_FLOOR, ROUND_FLOOR | ROUND_NO_EXC),
      rounding (FNEG_CEIL, ROUND_CEIL | ROUND_NO_EXC) } },
  { 0, { rounding (FNEG_ROUND_FIXED, ROUND_TRUNC) } },
  { 0, { rounding (FNEG_ROUND_FIXED, ROUND_TRUNC | ROUND_NO_EXC) } },
  { 0, { rounding (FNEG_ROUND_FIXED, ROUND_ROUNDEVEN) } },
  { 0, { rounding (FNEG_ROUND_FIXED, ROUND_ROUNDEVEN | ROUND_NO_EXC) } },
  { 0, { rounding (FNEG_ROUND_CURRENT, ROUND_MXCSR) } },
  { 0, { rounding (FNEG_ROUND_CURRENT, ROUND_MXCSR | ROUND_NO_EXC) } },
  { 0, { { FNEG_RECIP_ESTIMATE, UNSPEC, UNSPEC_RCP } } },
  { 0, { { FNEG_SELECT, UNSPEC, UNSPEC_BLENDV } } },
};

} // namespace

array_slice<const spelling_family>
target_spellings ()
{
  return families;
}

/* The x87 unit is left alone: a value there is rounded when it is spilled, so
   any change to the code can change results.  */
unsigned
float_register_count ()
{
  if (!TARGET_64BIT || !TARGET_SSE2 || ix86_fpmath != FPMATH_SSE)
    return 0;
  return TARGET_AVX512F ? 32 : 16;
}

/* A negation is an exclusive or with a mask.  */
bool
negation_needs_setup_p (machine_mode)
{
  return true;
}

unsigned
negation_clobber ()
{
  return FLAGS_REG;
}

} // namespace fnegfold

#endif
