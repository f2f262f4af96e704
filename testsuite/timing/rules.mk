# make check-timing: generated field routines stay constant-time.  TIMING_FLAGS
# are those of testsuite/timing/check-timing, as in
# TIMING_FLAGS='--seed 1 --routines 2000'.

TRACER := $(HOST_BUILD)/timing-tracer.so

.PHONY: check-timing

check-timing: $(PLUGIN) $(TRACER)
	@testsuite/timing/check-timing --cc '$(TARGET_CC_PATH)' --plugin $(PLUGIN) \
	  --tracer $(TRACER) --folder $(BUILD)/timing $(TIMING_FLAGS)

$(TRACER): $(HOST_BUILD)/testsuite/timing/tracer.c.o
	$(call show,LINK,$@) $(CC) -shared $^ -o $@
