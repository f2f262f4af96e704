/* Without gepsplit, extdist does not do its work.  */
/* { dg-do compile } */
/* { dg-additional-options "-fplugin-arg-opfuse-disable=gepsplit" } */

#include "alone.c"

/* { dg-final { same-assembly-as-stock } } */
