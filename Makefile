# Builds build/<target>-<version>/opfuse.so for the compiler TARGET_CC, with
# the host's CC and CXX.  docs/architecture.md describes the targets.

VERSION := 0.2.0

ifeq ($(origin TARGET_CC),undefined)
TARGET_CC := $(if $(shell command -v aarch64-linux-gnu-gcc),aarch64-linux-gnu-gcc,gcc)
endif
TARGET := $(shell $(TARGET_CC) -dumpmachine 2>/dev/null)
TARGET_VERSION := $(shell $(TARGET_CC) -dumpfullversion 2>/dev/null)
TARGET_MAJOR := $(firstword $(subst ., ,$(TARGET_VERSION)))
GCC_INCLUDE := $(shell $(TARGET_CC) -print-file-name=plugin 2>/dev/null)/include

ifeq ($(TARGET_VERSION),)
ifneq ($(MAKECMDGOALS),clean)
$(error TARGET_CC=$(TARGET_CC) does not run, or is not GCC)
endif
endif

# For recipes that leave this folder.
TARGET_CC_PATH := $(if $(findstring /,$(TARGET_CC)),$(abspath $(wildcard $(TARGET_CC))),$(TARGET_CC))

BUILD := build/$(TARGET)-$(TARGET_VERSION)
HOST_BUILD := build/host
PLUGIN := $(BUILD)/opfuse.so

CFLAGS ?= -O2
CXXFLAGS ?= -O2
NM ?= nm
OBJCOPY ?= objcopy
# CI and make lint set WERROR, so that a newer host compiler breaks no user's build.
WARNINGS = -Wall -Wextra $(WERROR)
SANITIZE := -O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all
C_OPTIONS = -std=c11 -I. $(CPPFLAGS) $(WARNINGS)
CXX_OPTIONS = -std=c++14 -I. -I$(BUILD) -isystem $(GCC_INCLUDE) $(CPPFLAGS) $(WARNINGS) \
  -fno-rtti -fno-exceptions -DOPFUSE_VERSION='"$(VERSION)"'
DEPEND := -MD -MP
# Nothing is exported, so the plugin's own functions may be inlined.
PIC := -fPIC -fno-semantic-interposition

C_SOURCES := $(sort $(shell find passes -name '*.c'))
CXX_SOURCES := $(sort $(shell find plugin passes md -name '*.cc'))
C_OBJECTS := $(C_SOURCES:%=$(HOST_BUILD)/%.o)
CXX_OBJECTS := $(CXX_SOURCES:%=$(BUILD)/%.o)

MAKEFLAGS += -j$(shell nproc) --no-builtin-rules
.DELETE_ON_ERROR:
.SECONDARY:
.PHONY: all plugin-path headers demo bench bench-clock clean

# V=1 shows the commands.
show = $(if $(V),,@echo '  $(1) $(2)';)

all: $(PLUGIN)

plugin-path:
	@echo '$(abspath $(PLUGIN))'

headers:
	@scripts/check-headers '$(GCC_INCLUDE)' $(TARGET) $(TARGET_MAJOR) $(CXX) $(CPPFLAGS) $(CXXFLAGS)

# GCC's headers are most of each file's compile time, so they are precompiled.
$(BUILD)/precompiled.h.gch: plugin/gcc-api.h Makefile | headers
	@mkdir -p $(@D)
	@echo '#include "$<"' >$(basename $@)
	$(call show,CXX,$<) $(CXX) $(CXX_OPTIONS) $(CXXFLAGS) $(PIC) $(DEPEND) -MF $@.d \
	  -x c++-header $(basename $@) -o $@

$(BUILD)/%.cc.o: %.cc $(BUILD)/precompiled.h.gch
	@mkdir -p $(@D)
	$(call show,CXX,$<) $(CXX) $(CXX_OPTIONS) $(CXXFLAGS) $(PIC) $(DEPEND) \
	  -include $(BUILD)/precompiled.h -c $< -o $@

$(HOST_BUILD)/%.c.o: %.c Makefile
	@mkdir -p $(@D)
	$(call show,CC,$<) $(CC) $(C_OPTIONS) $(CFLAGS) $(PIC) $(DEPEND) -c $< -o $@

# References to the compiler's symbols are made weak.  Another compiler, which
# lacks some, can then load the plugin far enough to be told what differs.
$(BUILD)/compiler-symbols: $(BUILD)/precompiled.h.gch
	@compiler=$$($(TARGET_CC) -print-prog-name=lto1); \
	  [ -f "$$compiler" ] || compiler=$$($(TARGET_CC) -print-prog-name=cc1); \
	  $(NM) -DP --defined-only "$$compiler" | cut -d' ' -f1 >$@

$(PLUGIN): $(CXX_OBJECTS) $(C_OBJECTS) $(BUILD)/compiler-symbols plugin/exports.map
	$(call show,LINK,$@) $(CXX) -r -nostdlib $(filter %.o,$^) -o $(BUILD)/opfuse.o
	@$(OBJCOPY) --weaken-symbols=$(BUILD)/compiler-symbols $(BUILD)/opfuse.o
	@$(CXX) -shared $(CXXFLAGS) $(LDFLAGS) -Wl,--version-script=plugin/exports.map \
	  $(BUILD)/opfuse.o -o $@

demo: $(PLUGIN)
	@scripts/demo $(TARGET_CC) $(PLUGIN) $(BUILD)/demo

bench: $(PLUGIN)
	@scripts/bench --cc $(TARGET_CC) --plugin $(PLUGIN) $(BENCH_FLAGS)
	@if [ -f "$$(gcc -print-file-name=plugin)/include/gcc-plugin.h" ]; then \
	  $(MAKE) --no-print-directory bench-clock TARGET_CC=gcc; \
	else echo 'note: the native gcc has no plugin headers, so nothing is timed'; fi

bench-clock: $(PLUGIN)
	@scripts/bench --clock --cc $(TARGET_CC) --plugin $(PLUGIN)

clean:
	rm -rf build

include md/rules.mk scripts/packaging/rules.mk testsuite/rules.mk $(wildcard testsuite/*/rules.mk)
include scripts/lint.mk
-include $(CXX_OBJECTS:.o=.d) $(BUILD)/precompiled.h.gch.d
