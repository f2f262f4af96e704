/* QEMU plugin that counts the instructions of a program with one thread.  On
   standard error it prints "total: INSTRUCTIONS" at the end.  A program for
   this machine can call getppid to have "executed: INSTRUCTIONS" printed, with
   the count since its previous call.  */

#include <inttypes.h>
#include <stdio.h>
#include <sys/syscall.h>

#include "scripts/lib/qemu-plugin.h"

int qemu_plugin_version = 1;

static uint64_t executed, reported;

static void
on_translate (uint64_t id, struct tb *tb)
{
  (void)id;
  qemu_plugin_register_vcpu_tb_exec_inline (tb, INLINE_ADD, &executed,
                                            qemu_plugin_tb_n_insns (tb));
}

static void
on_return (uint64_t id, unsigned cpu, int64_t system_call, int64_t result)
{
  (void)id, (void)cpu, (void)result;
  if (system_call != SYS_getppid)
    return;
  fprintf (stderr, "executed: %" PRIu64 "\n", executed - reported);
  reported = executed;
}

static void
on_program_exit (uint64_t id, void *data)
{
  (void)id, (void)data;
  fprintf (stderr, "total: %" PRIu64 "\n", executed);
}

int
qemu_plugin_install (uint64_t id, const void *info, int argc, char **argv)
{
  (void)info, (void)argc, (void)argv;
  qemu_plugin_register_vcpu_tb_trans_cb (id, on_translate);
  qemu_plugin_register_vcpu_syscall_ret_cb (id, on_return);
  qemu_plugin_register_atexit_cb (id, on_program_exit, NULL);
  return 0;
}
