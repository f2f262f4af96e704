/* Counts the bytes that malloc and its kin have handed out.  GCC has one
   thread, and does not use the aligned allocators.  */

#include "testsuite/scale/heap.h"

#include <stddef.h>

size_t malloc_usable_size (void *);
void *glibc_malloc (size_t) __asm__("__libc_malloc");
void *glibc_calloc (size_t, size_t) __asm__("__libc_calloc");
void *glibc_realloc (void *, size_t) __asm__("__libc_realloc");
void glibc_free (void *) __asm__("__libc_free");

/* In bytes, relative to the last call of heap_rise.  */
static long level, peak;

static void *
count (void *block)
{
  level += (long)malloc_usable_size (block);
  if (level > peak)
    peak = level;
  return block;
}

void *
malloc (size_t size)
{
  return count (glibc_malloc (size));
}

void *
calloc (size_t elements, size_t size)
{
  return count (glibc_calloc (elements, size));
}

void *
realloc (void *block, size_t size)
{
  level -= (long)malloc_usable_size (block);
  return count (glibc_realloc (block, size));
}

void
free (void *block)
{
  level -= (long)malloc_usable_size (block);
  glibc_free (block);
}

long
heap_rise (void)
{
  long rise = peak;
  level = peak = 0;
  return rise;
}
