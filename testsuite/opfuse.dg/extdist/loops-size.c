/* No loop is copied at -Os.  */
/* { dg-do compile { target aarch64*-*-* } } */
/* { dg-options "-Os -ftree-vectorize -fplugin-arg-opfuse-dump=extdist" } */

#include "loops.c"

/* { dg-final { scan-dump-not extdist_loops {versioned} } } */
