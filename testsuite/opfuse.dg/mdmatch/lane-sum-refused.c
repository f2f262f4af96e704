/* A rewrite that is refused at the commit leaves the variable its location.  */
/* { dg-do compile { target pattern:opfuse_sadalp* } } */
/* { dg-additional-options "-g -fplugin-arg-opfuse-limit=0 -fplugin-arg-opfuse-dump=mdmatch" } */

#include "lane-sum-debug.c"

/* { dg-final { scan-dump mdmatch {over the limit: used pattern opfuse_sadalp} } } */
/* { dg-final { scan-dump-not mdmatch {var_location:V4SI sum \(clobber} } } */
