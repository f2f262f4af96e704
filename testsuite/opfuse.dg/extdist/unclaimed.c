/* A copy on approval goes even if the vectorizer never looks at it.  */
/* { dg-do compile } */
/* { dg-additional-options "-ftree-vectorize -fdisable-tree-vect -fplugin-arg-opfuse-dump=extdist" } */

#include "approval.c"

/* { dg-warning "disable pass" "the option's note" { target *-*-* } 0 } */
/* { dg-final { scan-dump-times extdist_loops {if it vectorizes} 1 } } */
/* { dg-final { scan-function-times recurrence {\ti?mull?\t} 1 } } */
