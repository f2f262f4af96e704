# make check-tools: tests of what surrounds the plugin, from the installation to
# the manual's recipes.  TESTS=diff runs only test_diff*.py.

TOOL_TESTS := $(basename $(notdir $(wildcard testsuite/tools/test_$(TESTS)*.py)))

.PHONY: check-tools

check-tools: $(TOOL_TESTS:%=$(BUILD)/testsuite/tools/%.sum)
	@testsuite/summarize $^

$(BUILD)/testsuite/tools/%.sum: $(PLUGIN) $(FUZZ_GENERATOR) always
	@mkdir -p $(@D)
	$(call show,TEST,$*) env -u MAKEFLAGS -u MFLAGS -u MAKELEVEL TARGET_CC='$(TARGET_CC_PATH)' \
	  PLUGIN='$(abspath $(PLUGIN))' FUZZ_GENERATOR='$(abspath $(FUZZ_GENERATOR))' \
	  testsuite/tools/run $* >$@ 2>&1 || \
	  echo 'ERROR: $* did not finish' >>$@
