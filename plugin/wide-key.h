/* 64-bit keys for hash_map, whose own hash drops their high half.  */

#ifndef OPFUSE_WIDE_KEY_H
#define OPFUSE_WIDE_KEY_H

#include "plugin/gcc-api.h"

template <uint64_t UNUSED> struct wide_key_except : int_hash<uint64_t, UNUSED>
{
  static hashval_t
  hash (uint64_t key)
  {
    const uint64_t golden_ratio = 0x9e3779b97f4a7c15;
    return key * golden_ratio >> 32;
  }
};

/* A key that is never zero.  */
typedef wide_key_except<0> wide_key;

#endif
