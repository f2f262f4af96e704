# make fuzz: random differential testing.  FUZZ_FLAGS are those of
# testsuite/fuzz/campaign, as in FUZZ_FLAGS='--seed 1 --functions 50000'.

FUZZ_GENERATOR := $(HOST_BUILD)/fuzz-generate

.PHONY: fuzz

fuzz: $(PLUGIN) $(FUZZ_GENERATOR)
	@testsuite/fuzz/campaign --cc '$(TARGET_CC_PATH)' --plugin $(PLUGIN) \
	  --generator $(FUZZ_GENERATOR) --folder $(BUILD)/fuzz $(FUZZ_FLAGS)

$(FUZZ_GENERATOR): $(patsubst %,$(HOST_BUILD)/%.o,$(wildcard testsuite/fuzz/generator/*.c))
	$(call show,LINK,$@) $(CC) $^ -o $@
