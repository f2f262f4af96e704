/* Decodes a few bytes into a local buffer of 4.  Stock GCC compiles it without a warning, and so must the plugin.  */
/* { dg-do compile } */
/* { dg-additional-options "-O3" } */

void use (char *tag);

static void
decode (char *restrict to, const char *restrict from, unsigned at, unsigned n)
{
  for (unsigned i = 0; i < n; i++)
    to[i] = from[at + i] ^ 32;
}

void
read_tag (const char *text, unsigned at, unsigned n)
{
  char tag[4];
  decode (tag, text, at, n);
  use (tag);
}
