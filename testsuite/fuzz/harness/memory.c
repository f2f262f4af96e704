/* Arrays so large that a 32-bit index can wrap inside them.  Pages are mapped
   as the screen reaches them, and each word holds a hash of its address, so an
   access to the wrong place faults or gets another value.  In an array of
   floats the hash picks the word from a palette, which changes from zone to
   zone.  */

#define _DEFAULT_SOURCE
#include "testsuite/fuzz/harness/harness.h"
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

/* Both arrays fit a 39-bit address space, below the program's own memory.  */
static const s64 GIGABYTE = 1l << 30, HALF_ARRAY = 40l << 30;

enum
{
  MAX_PAGES = 256,
  MAX_NEW_PAGES = 24,
  MAX_STORES = 4096,
  ZONE_SIZE = 1 << 16,
  PALETTE_WORDS = 1 << 10
};

struct store
{
  void *address;
  u64 size, before;
};

#define DEFINE_TABLE(type) type table_##type[TABLE_LENGTH];
FOR_EACH_ELEMENT_TYPE (DEFINE_TABLE)

static u64 *pages[MAX_PAGES];
static struct store stores[MAX_STORES];
static int page_count, pages_before_trial, store_count;
static u64 page_size;
static int float_size;
/* By whether the floats are doubles.  */
static u64 palettes[2][PALETTES][PALETTE_WORDS];

void *
array_middle (int which)
{
  return (void *)((48 + 96 * which) * GIGABYTE);
}

static enum palette
palette_at (const void *address)
{
  return modes.loose_floats ? ORDINARY : (u64)address / ZONE_SIZE % PALETTES;
}

void *
float_array (int which, enum palette palette)
{
  u64 zone
      = (u64)array_middle (which) / ZONE_SIZE / PALETTES * PALETTES + palette;
  return (void *)(zone * ZONE_SIZE + ZONE_SIZE / 2);
}

void
fill_palettes (void)
{
  for (enum palette palette = 0; palette < PALETTES; palette++)
    for (int i = 0; i < PALETTE_WORDS; i++)
      {
        palettes[false][palette][i] = palette_float (palette, sizeof (f32));
        palettes[false][palette][i] |= palette_float (palette, sizeof (f32))
                                       << 32;
        palettes[true][palette][i] = palette_float (palette, sizeof (f64));
      }
}

void
set_float_size (int bytes)
{
  float_size = bytes;
}

void
fill_tables (void)
{
  page_size = sysconf (_SC_PAGESIZE);
  for (int i = 0; i < TABLE_LENGTH; i++)
    {
#define FILL_TABLE(type) table_##type[i] = (type)scramble (i + 1);
      FOR_EACH_ELEMENT_TYPE (FILL_TABLE)
    }
}

static u64
original_word (const u64 *address)
{
  u64 hash = (u64)address * 0x9e3779b97f4a7c15
             ^ (u64)address * 0xd6e8feb86659fd93 >> 29;
  if (!float_size)
    return hash;
  return palettes[float_size == sizeof (f64)][palette_at (address)]
                 [(hash >> 24) % PALETTE_WORDS];
}

static void
map_page (u64 address)
{
  u64 *page = (u64 *)(address & -page_size);
  for (int i = page_count - 1; i >= 0; i--)
    if (pages[i] == page)
      return;
  if (page_count == MAX_PAGES
      || page_count - pages_before_trial == MAX_NEW_PAGES)
    reject ();
  if (mmap (page, page_size, PROT_READ | PROT_WRITE,
            MAP_PRIVATE | MAP_ANONYMOUS, -1, 0)
      != page)
    {
      fprintf (stderr, "cannot map a page at %p\n", (void *)page);
      exit (EXIT_FAILURE);
    }
  for (u64 i = 0; i < page_size / sizeof *page; i++)
    page[i] = original_word (&page[i]);
  pages[page_count++] = page;
}

void *
reach (const void *base, s128 index, u64 size)
{
  s64 middle = (s64)array_middle ((s64)base >= 96 * GIGABYTE);
  s128 address = (s64)base + index * size;
  if (address < middle - HALF_ARRAY || address > middle + HALF_ARRAY)
    reject ();
  map_page (address);
  map_page (address + size - 1);
  return (void *)(u64)address;
}

void *
note_store (void *address, u64 size)
{
  for (u64 done = 0; done < size; done += sizeof (u64))
    {
      if (store_count == MAX_STORES)
        reject ();
      struct store *store = &stores[store_count++];
      u64 part = size - done < sizeof (u64) ? size - done : sizeof (u64);
      *store = (struct store){ (char *)address + done, part, 0 };
      memcpy (&store->before, store->address, part);
    }
  return address;
}

void
begin_trial (void)
{
  store_count = 0;
  pages_before_trial = page_count;
}

u64
undo_stores (void)
{
  u64 hash = 0;
  for (int i = 0; i < store_count; i++)
    {
      u64 value = 0;
      memcpy (&value, stores[i].address, stores[i].size);
      if (float_size)
        value = canonical_float (value, float_size);
      hash = scramble (hash + value);
    }
  for (int i = store_count - 1; i >= 0; i--)
    memcpy (stores[i].address, &stores[i].before, stores[i].size);
  return hash;
}

bool
release_memory (void)
{
  bool is_intact = true;
  for (; page_count > 0; page_count--)
    {
      u64 *page = pages[page_count - 1];
      for (u64 i = 0; i < page_size / sizeof *page; i++)
        is_intact &= page[i] == original_word (&page[i]);
      munmap (page, page_size);
    }
  for (int i = 0; i < TABLE_LENGTH; i++)
    {
#define CHECK_TABLE(type)                                                      \
  is_intact &= table_##type[i] == (type)scramble (i + 1);
      FOR_EACH_ELEMENT_TYPE (CHECK_TABLE)
    }
  fill_tables ();
  return is_intact;
}
