/* Limb loops that must stay loops, such as r[i] += a[i] * b for any length.  */

#ifndef WIDEMUL_STREAMS_H
#define WIDEMUL_STREAMS_H

#include "plugin/gcc-api.h"

/* The limbs that a fast iteration works on together.  */
const unsigned STREAM_GROUP = 4;

/* A loop of one block, and how its fast version is to be made.  */
struct stream_loop
{
  class loop *loop;
  /* The number of iterations, as an expression; 0 if that overflows.  */
  tree iterations;
  /* The iterations that make one fast iteration; a power of two.  */
  unsigned copies;
  /* An expression that is true if that number holds, and loads may move ahead
     of stores.  */
  tree test;
};

/* stream-copy.cc.  Puts the fast version ahead of the loop, which is left to do
   the remaining iterations, or all if the test fails.  */
void add_fast_loop (const stream_loop &);

#endif
