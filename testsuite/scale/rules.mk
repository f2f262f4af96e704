# make bench-scale: how each pass's executed instructions and memory grow with a
# function's size.  TESTS=widemul selects a pass, SHAPES='a b' some shapes, and
# SIZE=N replaces their large size.
#
# make bench-compile: compile time against stock GCC.  BENCH_FLAGS go to
# scripts/compile-time.

PROBE := $(BUILD)/probe.so

.PHONY: bench-scale bench-compile

bench-compile: $(PLUGIN)
	@scripts/compile-time --cc $(TARGET_CC) --plugin $(PLUGIN) $(BENCH_FLAGS)

bench-scale: $(PLUGIN) $(PROBE) $(COUNTER)
	@testsuite/scale/growth --cc $(TARGET_CC) --plugin $(PLUGIN) --probe $(PROBE) \
	  --counter $(COUNTER) $(SHAPES:%=--shape %) $(SIZE:%=--size %) $(TESTS)

$(PROBE): $(BUILD)/testsuite/scale/probe.cc.o $(HOST_BUILD)/testsuite/scale/heap.c.o
	$(call show,LINK,$@) $(CXX) -shared $(LDFLAGS) $^ -o $@

$(COUNTER): $(HOST_BUILD)/testsuite/scale/counter.c.o
	$(call show,LINK,$@) $(CC) -shared $(LDFLAGS) $^ -o $@
