unsigned
read_be32 (const unsigned char *p, int i)
{
  return (unsigned)p[i] << 24 | p[i + 1] << 16 | p[i + 2] << 8 | p[i + 3];
}
