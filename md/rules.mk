# Builds mdgen, and with it the tables of md/*.md for an AArch64 compiler.

MDGEN := $(HOST_BUILD)/mdgen
MDGEN_SOURCES := $(wildcard md/mdgen/*.c)
MD_TABLES := $(BUILD)/md-patterns.inc

# GCC 14 changed the RTL of many instructions.  A release that the patterns are
# not tested with gets only those that mean the same in every release.
MD_TESTED_RELEASES := 12 13 14 15
MD_GENERATION := $(if $(filter 11 12 13,$(TARGET_MAJOR)),gcc12,gcc14)
MD_ARGUMENTS := $(if $(filter $(MD_TESTED_RELEASES),$(TARGET_MAJOR)),,--portable) \
  md/support/common.md md/releases/$(MD_GENERATION).md $(sort $(wildcard md/*.md))

$(MDGEN): $(MDGEN_SOURCES:%=$(HOST_BUILD)/%.o)
	$(call show,LINK,$@) $(CC) $(CFLAGS) $(LDFLAGS) $^ -o $@

# The folder is a prerequisite so that adding or removing a file counts.
$(MD_TABLES): $(MDGEN) md $(wildcard md/*.md md/*/*.md) md/rules.mk
	@mkdir -p $(@D)
	$(call show,MDGEN,$@) $(MDGEN) $(MD_ARGUMENTS) >$@
	@$(MDGEN) --list $(MD_ARGUMENTS) >$(BUILD)/md-patterns.list

ifneq ($(filter aarch64%,$(TARGET)),)
$(BUILD)/md/runtime/patterns.cc.o: $(MD_TABLES)
GENERATED += $(MD_TABLES)
endif

$(HOST_BUILD)/unit/mdmatch-mdgen.exe: \
  $(patsubst %,$(HOST_BUILD)/checked/%.o,$(filter-out %/main.c,$(MDGEN_SOURCES)))
