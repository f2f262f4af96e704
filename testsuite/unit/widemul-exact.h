/* The reference: the random program, evaluated in GMP's integers.  */

#ifndef WIDEMUL_EXACT_H
#define WIDEMUL_EXACT_H

#include "testsuite/unit/widemul-programs.h"

#include <gmp.h>
#include <stdlib.h>

/* The bits of each statement's result.  */
static wm_u128 expected[MAX_STATEMENTS];

static inline void
set_bits (mpz_t number, wm_u128 bits, struct type type)
{
  bits &= wm_low_mask (type.precision);
  bool negative = type.is_signed && bits >> (type.precision - 1);
  if (negative)
    bits = -bits & wm_low_mask (type.precision);
  mpz_set_ui (number, (uint64_t)(bits >> 64));
  mpz_mul_2exp (number, number, 64);
  mpz_add_ui (number, number, (uint64_t)bits);
  if (negative)
    mpz_neg (number, number);
}

/* NUMBER modulo 2^128.  */
static inline wm_u128
get_bits (const mpz_t number)
{
  wm_u128 magnitude
      = (wm_u128)mpz_getlimbn (number, 1) << 64 | mpz_getlimbn (number, 0);
  return mpz_sgn (number) < 0 ? -magnitude : magnitude;
}

/* Replaces A by the result.  */
static inline void
evaluate_statement (const struct wm_statement *it, mpz_t a, mpz_t b, mpz_t c)
{
  int order = mpz_cmp (a, b);
  switch (it->opcode)
    {
    case WM_OPAQUE:
      {
        wm_u128 bits = (wm_u128)edge_limb () << 64 | edge_limb ();
        set_bits (a, bits & it->bits, U128);
        break;
      }
    case WM_CONSTANT:
      set_bits (a, it->bits, U128);
      break;
    case WM_CONVERT:
      break;
    case WM_ADD:
      mpz_add (a, a, b);
      break;
    case WM_SUBTRACT:
      mpz_sub (a, a, b);
      break;
    case WM_CARRY_OF_ADD:
      mpz_add (a, a, b);
      mpz_fdiv_q_2exp (a, a, it->precision);
      break;
    case WM_NEGATE:
      mpz_neg (a, a);
      break;
    case WM_NOT:
      mpz_com (a, a);
      break;
    case WM_MULTIPLY:
      mpz_mul (a, a, b);
      break;
    case WM_MULTIPLY_HIGH:
      mpz_mul (a, a, b);
      mpz_fdiv_q_2exp (a, a, 64);
      break;
    case WM_AND:
      mpz_and (a, a, b);
      break;
    case WM_OR:
      mpz_ior (a, a, b);
      break;
    case WM_XOR:
      mpz_xor (a, a, b);
      break;
    case WM_SHIFT_LEFT:
      mpz_mul_2exp (a, a, mpz_get_ui (b));
      break;
    case WM_SHIFT_RIGHT:
      mpz_fdiv_q_2exp (a, a, mpz_get_ui (b));
      break;
    case WM_BORROW_OF_SUBTRACT:
    case WM_LESS:
      mpz_set_ui (a, order < 0);
      break;
    case WM_LESS_EQUAL:
      mpz_set_ui (a, order <= 0);
      break;
    case WM_EQUAL:
      mpz_set_ui (a, order == 0);
      break;
    case WM_NOT_EQUAL:
      mpz_set_ui (a, order != 0);
      break;
    case WM_CHOOSE:
      mpz_set (a, mpz_sgn (a) ? b : c);
      break;
    default:
      abort ();
    }
}

/* Draws new inputs and fills EXPECTED.  */
static inline void
evaluate_program (void)
{
  mpz_t operands[WM_MAX_OPERANDS];
  mpz_inits (operands[0], operands[1], operands[2], NULL);
  for (int i = 0; i < program_size; i++)
    {
      for (int j = 0; j < WM_MAX_OPERANDS; j++)
        if (program[i].operands[j] != WM_NONE)
          set_bits (operands[j], expected[program[i].operands[j]],
                    type_of (program[i].operands[j]));
      evaluate_statement (&program[i], operands[0], operands[1], operands[2]);
      expected[i] = get_bits (operands[0]) & wm_low_mask (program[i].precision);
    }
  mpz_clears (operands[0], operands[1], operands[2], NULL);
}

#endif
