# make check: the DejaGnu suites and the unit tests, side by side.
# TESTS=widemul runs only those whose name starts so, and FILES='a.c b*.c' only
# those inputs of a suite.

SUITES := $(filter $(TESTS)%,$(basename $(notdir $(wildcard testsuite/opfuse.dg/*/*.exp))))
UNITS := $(filter $(TESTS)%,$(basename $(notdir $(wildcard testsuite/unit/*.c))))
SUITE_RESULTS := $(SUITES:%=$(BUILD)/testsuite/%/opfuse.sum)
UNIT_RESULTS := $(UNITS:%=$(HOST_BUILD)/unit/%.sum)
CHECKED_OBJECTS := $(C_SOURCES:%=$(HOST_BUILD)/checked/%.o)
# For bench-scale and check-projects.
COUNTER := $(HOST_BUILD)/instruction-counter.so

NATIVE := $(filter $(shell uname -m)-%,$(TARGET))
BOARD := $(if $(NATIVE),native,qemu-user)

.PHONY: check check-dg always

check: $(SUITE_RESULTS) $(UNIT_RESULTS)
	@testsuite/summarize $^

# The unit tests do not depend on TARGET_CC, so a second compiler skips them.
check-dg: $(SUITE_RESULTS)
	@testsuite/summarize $^

# The verdict comes from the summary, since runtest's status hides errors.
$(BUILD)/testsuite/%/opfuse.sum: $(PLUGIN) always
	@rm -rf $(@D) && mkdir -p $(@D)
	$(call show,TEST,$*) cd $(@D) && DEJAGNU='$(CURDIR)/testsuite/global.exp' \
	  runtest --tool opfuse --srcdir '$(CURDIR)/testsuite' --target=$(TARGET) \
	  --target_board=$(BOARD) PLUGIN='$(abspath $(PLUGIN))' \
	  TARGET_CC='$(TARGET_CC_PATH)' \
	  '$*.exp$(if $(FILES),=$(FILES))' >output 2>&1; \
	  [ $$? -le 1 ] && grep -q 'Summary ===' opfuse.sum || \
	  { cat output; echo 'ERROR: runtest did not finish $*.exp' >>opfuse.sum; }

$(HOST_BUILD)/checked/%.c.o: %.c Makefile
	@mkdir -p $(@D)
	$(call show,CC,$< with sanitizers) $(CC) $(C_OPTIONS) $(SANITIZE) $(DEPEND) -c $< -o $@

$(HOST_BUILD)/checked/modules.a: $(CHECKED_OBJECTS)
	@rm -f $@ && mkdir -p $(@D) && $(AR) rcs $@ $^

$(HOST_BUILD)/unit/%.exe: $(HOST_BUILD)/checked/testsuite/unit/%.c.o $(HOST_BUILD)/checked/modules.a
	@mkdir -p $(@D)
	@$(CC) $(SANITIZE) $^ -lgmp -lm -o $@

$(HOST_BUILD)/unit/%.sum: $(HOST_BUILD)/unit/%.exe always
	$(call show,TEST,$*) $< >$@ 2>&1 || { status=$$?; tail -n 40 $@; \
	  echo "ERROR: $* exited with status $$status" >>$@; }

-include $(shell find $(HOST_BUILD) -name '*.d' 2>/dev/null)
