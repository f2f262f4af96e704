/* Carries out plans.  */

#ifndef OPFUSE_FNEGFOLD_REWRITE_H
#define OPFUSE_FNEGFOLD_REWRITE_H

#include "passes/fnegfold/plan.h"

namespace fnegfold
{

struct rewriter
{
  rewriter (const graph &, const variant_finder &);

  /* Puts PLAN's changes to existing instructions into recog's group, and
     returns whether the target accepts them.  Either commit or cancel must
     follow.  */
  bool propose (const plan &);
  void commit (const plan &);
  void cancel (const plan &);

  /* Deletes what the commits left dead, and repairs notes and debug
     instructions.  Until then the graph's instructions all stay in place.  */
  void finish ();

private:
  /* What must follow INSN: WRITTEN = CONSTANT if there is one, and then
     DEST = -WRITTEN, in MODE, if the two differ.  */
  struct follower
  {
    rtx_insn *insn;
    rtx constant, written, dest;
    machine_mode mode;
  };

  /* An instruction of the proposal, and the set that it was.  */
  struct change
  {
    rtx_insn *insn;
    rtx old_set;
  };

  rtx holder (unsigned value) const;
  void propose_set (rtx_insn *, rtx dest, rtx source, bool keep_rest);
  void propose_twin (const twin &, rtx reg);
  bool propose_mirrors (const plan &);
  bool propose_step (const step &);
  void forget_alias (unsigned node);
  void insert_twin (const twin &, rtx reg) const;
  rtx debug_location (const debug_use &);
  void repair_debug_insns ();
  void repair_notes ();

  const graph &g;
  const variant_finder &variants;

  /* For each web that is held negated, its register.  */
  auto_vec<rtx> flipped;
  /* Registers that may no longer hold what they did.  */
  auto_bitmap disturbed;
  /* The aliases whose register is no longer set.  */
  auto_bitmap forgotten_aliases;
  auto_vec<rtx_insn *> dead;

  /* Of the proposal.  */
  auto_vec<rtx> twin_registers;
  auto_vec<follower> followers;
  auto_vec<change> changes;
  auto_vec<rtx_insn *> superseded, mirrored;
};

} // namespace fnegfold

#endif
