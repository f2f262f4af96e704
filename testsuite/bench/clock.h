/* For drivers that time kernels. Each call works on the last one's result in
   `state`, as in a real computation. */
#include <stdint.h>
#include <stdio.h>
#include <time.h>

typedef uint64_t u64;

static u64 state[64], other[64];

static void fill(void) {
  u64 x = 1;
  for (int i = 0; i < 64; i++) {
    state[i] = x = x * 6364136223846793005u + 1442695040888963407u;
    other[i] = x = x * 6364136223846793005u + 1442695040888963407u;
  }
}

static double now(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return time.tv_sec * 1e9 + time.tv_nsec;
}

/* Prints the name, a checksum and the nanoseconds of one call. The statement
   makes two. The first of two passes warms the caches. */
#define TIME(name, pairs, ...)                                                 \
  do {                                                                         \
    double start = 0;                                                          \
    fill();                                                                    \
    for (int pass = 0; pass < 2; pass++) {                                     \
      start = now();                                                           \
      for (int i = 0; i < pairs; i++) {                                        \
        __VA_ARGS__;                                                           \
      }                                                                        \
    }                                                                          \
    double each = (now() - start) / (2 * pairs);                               \
    u64 sum = 0;                                                               \
    for (int i = 0; i < 64; i++)                                               \
      sum = sum * 31 + state[i];                                               \
    printf("%s %llx %f\n", #name, (unsigned long long)sum, each);              \
  } while (0)

/* For a kernel that takes its result, its input and any further arguments. */
#define TIME_KERNEL(name, pairs, ...)                                          \
  TIME(name, pairs, name(state + 32, state, ##__VA_ARGS__);                    \
       name(state, state + 32, ##__VA_ARGS__))
