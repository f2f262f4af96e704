// The attribute's spelling in C++.
// { dg-do compile { target c++ } }
#include "chain.h"

extern "C" void plain (PARAMETERS) { ADD_LIMBS (r, a, b); }
extern "C" [[gnu::no_opfuse]] void exempt (PARAMETERS) { ADD_LIMBS (r, b, a); }

// { dg-final { functions-shrink plain } }
// { dg-final { functions-unchanged exempt } }
