/* One function says where each shuffle takes a byte from.  It serves to read
   the shuffles of a program, and to search for better ones.  */

#include "passes/mdmatch/core/shuffles.h"

/* Places are bytes of the first source, then of the second; or else zero.  */
enum
{
  SECOND_SOURCE = VECTOR_BYTES,
  ZERO_PLACE = 2 * VECTOR_BYTES
};

/* Where the lane N of the two sources, laid end to end, begins.  */
static unsigned
place_of_lane (const struct shuffle *s, unsigned n)
{
  unsigned byte = n * s->lane_size;
  return byte < s->size ? byte : SECOND_SOURCE + byte - s->size;
}

static unsigned
group_size (enum shuffle_kind reversal)
{
  return 2U << (reversal - SHUFFLE_REV16);
}

/* Where S takes the first byte of the result's LANE from.  */
static unsigned
source_of_lane (const struct shuffle *s, unsigned lane)
{
  unsigned lanes = s->size / s->lane_size, side = lane % 2 * lanes;
  switch (s->kind)
    {
    case SHUFFLE_DUP:
      return s->from * s->lane_size;
    case SHUFFLE_ZIP1:
      return place_of_lane (s, side + lane / 2);
    case SHUFFLE_ZIP2:
      return place_of_lane (s, side + lane / 2 + lanes / 2);
    case SHUFFLE_UZP1:
      return place_of_lane (s, 2 * lane);
    case SHUFFLE_UZP2:
      return place_of_lane (s, 2 * lane + 1);
    case SHUFFLE_TRN1:
      return place_of_lane (s, side + (lane & ~1U));
    case SHUFFLE_TRN2:
      return place_of_lane (s, side + (lane | 1));
    case SHUFFLE_EXT:
      return place_of_lane (s, s->from + lane);
    case SHUFFLE_REV16:
    case SHUFFLE_REV32:
    case SHUFFLE_REV64:
      return lane * s->lane_size ^ (group_size (s->kind) - s->lane_size);
    case SHUFFLE_INS:
      return lane == s->to ? SECOND_SOURCE + s->from * s->lane_size
                           : lane * s->lane_size;
    case SHUFFLE_TBL:
      break;
    }
  return s->indices[lane] < ZERO_PLACE ? s->indices[lane] : ZERO_PLACE;
}

static unsigned
source_of_byte (const struct shuffle *s, unsigned byte)
{
  return source_of_lane (s, byte / s->lane_size) + byte % s->lane_size;
}

struct bytes
apply_shuffle (const struct shuffle *s, const struct bytes *first,
               const struct bytes *second)
{
  struct bytes result = { { ANY_BYTE } };
  for (unsigned i = 0; i < s->size; i++)
    {
      unsigned place = source_of_byte (s, i);
      result.at[i] = place == ZERO_PLACE ? ZERO_BYTE
                     : place < SECOND_SOURCE
                         ? first->at[place]
                         : second->at[place - SECOND_SOURCE];
    }
  return result;
}

struct bytes
table_indices (const struct shuffle *s)
{
  struct bytes result = { { ANY_BYTE } };
  for (unsigned i = 0; i < s->size; i++)
    result.at[i] = ZERO_BYTE + s->indices[i];
  return result;
}

bool
set_indices (struct shuffle *s, const struct bytes *indices)
{
  for (unsigned i = 0; i < s->size; i++)
    {
      if (indices->at[i] == ANY_BYTE || indices->at[i] >= FIRST_VARIABLE_BYTE)
        return false;
      s->indices[i] = (uint8_t)(indices->at[i] - ZERO_BYTE);
    }
  return true;
}

struct search
{
  const struct bytes *wanted, *sources;
  unsigned count;
  /* The fewest bytes that a shuffle may move on their own.  */
  unsigned grain;
};

/* Whether SOURCE will do as the first or the second of S, which is SIDE.  */
static bool
serves (const struct search *in, const struct shuffle *s, unsigned side,
        const struct bytes *source)
{
  for (unsigned i = 0; i < s->size; i++)
    {
      unsigned place = source_of_byte (s, i);
      if (in->wanted->at[i] != ANY_BYTE && place / VECTOR_BYTES == side
          && in->wanted->at[i] != source->at[place % VECTOR_BYTES])
        return false;
    }
  return true;
}

static bool
find_sources (const struct search *in, struct shuffle *s)
{
  for (unsigned side = 0; side < 2; side++)
    {
      unsigned n = 0;
      while (n < in->count && !serves (in, s, side, &in->sources[n]))
        n++;
      if (n == in->count)
        return false;
      s->sources[side] = n;
    }
  return true;
}

enum
{
  WORD_BYTES = 4
};

/* Whether S is an instruction, and keeps groups of GRAIN bytes together.  */
static bool
exists (const struct shuffle *s, unsigned grain)
{
  if (s->kind == SHUFFLE_EXT)
    return s->lane_size == 1;
  bool reverses = s->kind >= SHUFFLE_REV16 && s->kind <= SHUFFLE_REV64;
  return s->lane_size >= grain
         && s->lane_size < (reverses ? group_size (s->kind) : s->size);
}

typedef bool test (const struct search *, struct shuffle *);

/* Tries the lane numbers of S.  */
static bool
try_lanes (const struct search *in, test *passes, struct shuffle *s)
{
  bool reads_lane = s->kind == SHUFFLE_DUP || s->kind == SHUFFLE_INS;
  unsigned froms = s->kind == SHUFFLE_EXT ? s->size
                   : reads_lane           ? VECTOR_BYTES / s->lane_size
                                          : 1;
  unsigned stride = s->kind == SHUFFLE_EXT ? in->grain : 1;
  unsigned tos = s->kind == SHUFFLE_INS ? s->size / s->lane_size : 1;
  for (s->to = 0; s->to < tos; s->to++)
    for (s->from = 0; s->from < froms; s->from += stride)
      if (passes (in, s))
        return true;
  return false;
}

/* Sets S to each shuffle but TBL of at least SIZE bytes, until one PASSES.  */
static bool
try_shuffles (const struct search *in, unsigned size, test *passes,
              struct shuffle *s)
{
  for (int kind = SHUFFLE_DUP; kind < SHUFFLE_TBL; kind++)
    for (unsigned width = size; width <= VECTOR_BYTES; width *= 2)
      for (unsigned lane_size = HALF_BYTES; lane_size; lane_size /= 2)
        {
          *s = (struct shuffle){ .kind = (enum shuffle_kind)kind,
                                 .size = width,
                                 .lane_size = lane_size };
          if (exists (s, in->grain) && try_lanes (in, passes, s))
            return true;
        }
  return false;
}

/* Fills the indices of S for the table SOURCE.  */
static bool
find_indices (const struct bytes *wanted, const struct bytes *source,
              struct shuffle *s)
{
  for (unsigned i = 0; i < s->size; i++)
    {
      uint8_t index = 0;
      if (wanted->at[i] == ANY_BYTE || wanted->at[i] == ZERO_BYTE)
        index = UINT8_MAX;
      else
        while (source->at[index] != wanted->at[i])
          if (++index == VECTOR_BYTES)
            return false;
      s->indices[i] = index;
    }
  return true;
}

/* Most searches are for bytes that no source has.  */
static bool
has_all_bytes (const struct search *in)
{
  for (unsigned i = 0; i < VECTOR_BYTES; i++)
    {
      bool is_there = in->wanted->at[i] == ANY_BYTE;
      for (unsigned j = 0; j < in->count * VECTOR_BYTES && !is_there; j++)
        is_there = in->sources[j / VECTOR_BYTES].at[j % VECTOR_BYTES]
                   == in->wanted->at[i];
      if (!is_there)
        return false;
    }
  return true;
}

bool
find_shuffle (const struct bytes *wanted, unsigned size,
              const struct bytes *sources, unsigned count,
              struct shuffle *found)
{
  struct search in = { wanted, sources, count, 1 };
  if (has_all_bytes (&in) && try_shuffles (&in, size, find_sources, found))
    return true;

  *found
      = (struct shuffle){ .kind = SHUFFLE_TBL, .size = size, .lane_size = 1 };
  for (unsigned n = 0; n < count; n++)
    if (find_indices (wanted, &sources[n], found))
      {
        found->sources[0] = found->sources[1] = n;
        return true;
      }
  return false;
}

/* Whether FOUND[0], on the two sources in some order, leaves one more shuffle
   to do.  Puts that in FOUND[1].  */
static bool
find_second (const struct search *in, struct shuffle *found)
{
  struct bytes sources[] = { in->sources[0], in->sources[1], { { ANY_BYTE } } };
  struct search rest = { in->wanted, sources, 3, in->grain };
  for (unsigned order = 0; order < 4; order++)
    {
      found->sources[0] = order / 2;
      found->sources[1] = order % 2;
      sources[2]
          = apply_shuffle (found, &sources[order / 2], &sources[order % 2]);
      if (try_shuffles (&rest, VECTOR_BYTES, find_sources, found + 1))
        return true;
    }
  return false;
}

static bool
has_word (const struct bytes *source, const struct bytes *word)
{
  for (unsigned offset = 0; offset < VECTOR_BYTES; offset += WORD_BYTES)
    if (holds_bytes (source, offset, word))
      return true;
  return false;
}

/* Sets CHOSEN to two of COUNT SOURCES that have the words WANTED.  */
static bool
choose_two_sources (const struct bytes *wanted, const struct bytes *sources,
                    unsigned count, unsigned chosen[2])
{
  unsigned used = 0;
  for (unsigned offset = 0; offset < VECTOR_BYTES; offset += WORD_BYTES)
    {
      struct bytes word = some_bytes (wanted, offset, WORD_BYTES);
      if (used
          && (has_word (&sources[chosen[0]], &word)
              || has_word (&sources[chosen[1]], &word)))
        continue;
      unsigned n = 0;
      while (n < count && !has_word (&sources[n], &word))
        n++;
      if (n == count || used == 2)
        return false;
      chosen[used++] = n;
      chosen[1] = n;
    }
  return true;
}

bool
find_two_shuffles (const struct bytes *wanted, const struct bytes *sources,
                   unsigned count, struct shuffle found[2])
{
  unsigned numbers[] = { 0, 0, count };
  if (!choose_two_sources (wanted, sources, count, numbers))
    return false;
  struct bytes two[] = { sources[numbers[0]], sources[numbers[1]] };
  struct search in = { wanted, two, 2, WORD_BYTES };
  if (!try_shuffles (&in, VECTOR_BYTES, find_second, found))
    return false;
  for (unsigned i = 0; i < 4; i++)
    found[i / 2].sources[i % 2] = numbers[found[i / 2].sources[i % 2]];
  return true;
}

bool
holds_bytes (const struct bytes *source, unsigned offset,
             const struct bytes *wanted)
{
  for (unsigned i = 0; i < VECTOR_BYTES; i++)
    if (wanted->at[i] != ANY_BYTE
        && (offset + i >= VECTOR_BYTES
            || source->at[offset + i] != wanted->at[i]))
      return false;
  return true;
}

struct bytes
some_bytes (const struct bytes *source, unsigned offset, unsigned size)
{
  struct bytes result = { { ANY_BYTE } };
  for (unsigned i = 0; i < size && offset + i < VECTOR_BYTES; i++)
    result.at[i] = source->at[offset + i];
  return result;
}

struct bytes
joined_bytes (const struct bytes *low, const struct bytes *high, unsigned size)
{
  struct bytes result = some_bytes (low, 0, size);
  for (unsigned i = size; i < VECTOR_BYTES; i++)
    result.at[i] = high->at[i - size];
  return result;
}

bool
bytes_repeat (const struct bytes *value, unsigned size, unsigned period)
{
  for (unsigned i = period; i < size; i++)
    if (value->at[i] != value->at[i - period])
      return false;
  return true;
}
