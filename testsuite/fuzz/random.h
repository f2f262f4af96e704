/* The random numbers of the generator and of the harness: SplitMix64.  */

#ifndef FUZZ_RANDOM_H
#define FUZZ_RANDOM_H

#include <stdbool.h>
#include <stdint.h>

#define COUNT(array) (sizeof (array) / sizeof *(array))
#define ONE_OF(array) ((array)[below (COUNT (array))])

extern uint64_t random_state;

static inline uint64_t
scramble (uint64_t x)
{
  x = (x ^ x >> 30) * 0xbf58476d1ce4e5b9;
  x = (x ^ x >> 27) * 0x94d049bb133111eb;
  return x ^ x >> 31;
}

static inline uint64_t
random_word (void)
{
  return scramble (random_state += 0x9e3779b97f4a7c15);
}

static inline int
below (int limit)
{
  return (random_word () >> 32) * limit >> 32;
}

static inline int
between (int least, int most)
{
  return least + below (most - least + 1);
}

static inline bool
one_in (int odds)
{
  return odds > 0 && below (odds) == 0;
}

/* From 1 to MOST, and more often small.  */
static inline int
few (int most)
{
  return between (1, between (1, most));
}

#endif
