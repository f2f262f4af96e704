/* QEMU plugin for scripts/bench: counts the instructions executed inside each
   k_* function, callees included.

   Arguments: out=FILE receives "NAME COUNT" lines; trace=FILE, if given,
   receives "call NAME" and then "ADDRESS LENGTH" for each executed block.  */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "scripts/lib/qemu-plugin.h"

int qemu_plugin_version = 1;

enum
{
  INSN_BYTES = 4
};

struct kernel
{
  const char *name; /* In QEMU's symbol table.  */
  uint64_t executed;
  struct kernel *next;
};

struct block
{
  uint64_t address;
  size_t length;
  struct kernel *kernel; /* Null outside k_* functions.  */
};

static struct kernel *kernels, *running;
static uint64_t after_last_block, return_address;
static FILE *out, *trace;

static struct kernel *
kernel_named (const char *name)
{
  if (!name || strncmp (name, "k_", 2) != 0)
    return NULL;
  for (struct kernel *k = kernels; k; k = k->next)
    if (strcmp (k->name, name) == 0)
      return k;
  struct kernel *k = malloc (sizeof *k);
  *k = (struct kernel){ name, 0, kernels };
  return kernels = k;
}

static void
on_execute (unsigned cpu, void *data)
{
  const struct block *block = data;
  (void)cpu;
  if (running && block->address == return_address)
    {
      running = NULL;
    }
  else if (!running && block->kernel)
    {
      running = block->kernel;
      return_address = after_last_block; /* A call ends its block.  */
      if (trace)
        fprintf (trace, "call %s\n", running->name);
    }
  after_last_block = block->address + INSN_BYTES * block->length;
  if (!running)
    return;
  running->executed += block->length;
  if (trace)
    fprintf (trace, "%" PRIx64 " %zu\n", block->address, block->length);
}

static void
on_translate (uint64_t id, struct tb *tb)
{
  struct block *block = malloc (sizeof *block);
  (void)id;
  *block = (struct block){
    qemu_plugin_tb_vaddr (tb), qemu_plugin_tb_n_insns (tb),
    kernel_named (qemu_plugin_insn_symbol (qemu_plugin_tb_get_insn (tb, 0)))
  };
  qemu_plugin_register_vcpu_tb_exec_cb (tb, on_execute, 0, block);
}

static void
on_program_exit (uint64_t id, void *data)
{
  (void)id, (void)data;
  for (struct kernel *k = kernels; k; k = k->next)
    if (k->executed)
      fprintf (out, "%s %" PRIu64 "\n", k->name, k->executed);
  fclose (out);
  if (trace)
    fclose (trace);
}

int
qemu_plugin_install (uint64_t id, const void *info, int argc, char **argv)
{
  (void)info;
  for (int i = 0; i < argc; i++)
    {
      if (strncmp (argv[i], "out=", 4) == 0)
        out = fopen (argv[i] + 4, "w");
      else if (strncmp (argv[i], "trace=", 6) == 0)
        trace = fopen (argv[i] + 6, "w");
    }
  if (!out)
    return 1;
  qemu_plugin_register_vcpu_tb_trans_cb (id, on_translate);
  qemu_plugin_register_atexit_cb (id, on_program_exit, NULL);
  return 0;
}
