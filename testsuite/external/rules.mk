# Long tests that are not part of make check.  scripts/bootstrap TARGET installs
# what each needs.
#
#   check-gcc         GCC's own tests, from the tarball GCC_SOURCE.  TESTS='ieee
#                     advsimd' selects suites and FILES='vaba*.c' tests.
#   check-csmith      Csmith's programs: COUNT of them, from the seed SEED on.
#   check-untouched   What widemul leaves alone in the benchmark libraries, or in
#                     SETS=FOLDER, has stock GCC's assembly.
#   check-compilers   check-dg and check-timing with each supported compiler, or
#                     with those in COMPILERS='aarch64-11 x86_64-16'.
#   check-arm64-host  The plugin built for an AArch64 host, in Debian's arm64
#                     cc1 under QEMU, against the cross compiler.
#   check-projects    Mbed TLS, OpenSSL and libjpeg-turbo, or those in TESTS, by
#                     their own builds and tests.
#   check-farm        icecream and distcc, as root.
#
# The first two leave each test's verdict and rewrites in $(BUILD)/external.

GCC_SOURCE ?= $(lastword $(sort $(wildcard /usr/src/gcc-*/gcc-[0-9]*.tar.xz)))
EXTERNAL := build/external
GCC_TESTSUITE := $(EXTERNAL)/$(basename $(basename $(notdir $(GCC_SOURCE))))
GCC_TEST_FOLDERS := gcc.c-torture/execute gcc.dg gcc.target/aarch64/advsimd-intrinsics
TRIAL_OPTIONS = --cc '$(TARGET_CC_PATH)' --plugin $(PLUGIN) --results $(BUILD)/external

# For a script that runs make, which then sets its own number of jobs.
OWN_MAKE = env -u MAKEFLAGS -u MFLAGS MAKE='$(MAKE)'

.PHONY: check-gcc check-csmith check-untouched check-compilers check-arm64-host \
  check-projects check-farm

$(GCC_TESTSUITE)/unpacked: $(GCC_SOURCE)
	@[ -n '$<' ] || { echo 'opfuse: GCC_SOURCE is not set; on Debian or Ubuntu,' \
	  'install the package gcc-12-source' >&2; false; }
	@mkdir -p $(@D)
	$(call show,TAR,$<) tar -xf $< -C $(@D) --strip-components=3 --wildcards \
	  $(GCC_TEST_FOLDERS:%='*/gcc/testsuite/%')
	@touch $@

check-gcc: $(PLUGIN) $(GCC_TESTSUITE)/unpacked
	@set -f; testsuite/external/gcc-tests $(TRIAL_OPTIONS) --testsuite $(GCC_TESTSUITE) \
	  $(if $(TESTS),--suites $(TESTS)) $(if $(FILES),--files $(FILES))

check-csmith: $(PLUGIN)
	@testsuite/external/csmith-tests $(TRIAL_OPTIONS) --programs $(EXTERNAL)/csmith \
	  $(if $(SEED),--first $(SEED)) $(if $(COUNT),--count $(COUNT))

check-untouched: $(PLUGIN)
	@scripts/check-untouched --cc '$(TARGET_CC_PATH)' --plugin $(PLUGIN) $(SETS)

check-compilers:
	@$(OWN_MAKE) testsuite/external/each-compiler $(COMPILERS)

check-arm64-host: $(PLUGIN)
	@$(OWN_MAKE) testsuite/external/arm64-host '$(TARGET_CC)' $(PLUGIN) $(MDGEN) $(EXTERNAL)/arm64

check-projects: $(PLUGIN) $(COUNTER)
	@$(OWN_MAKE) testsuite/external/projects --cc '$(TARGET_CC_PATH)' --plugin $(PLUGIN) \
	  --counter $(COUNTER) --folder $(BUILD)/projects $(TESTS)

check-farm: $(PLUGIN)
	@testsuite/external/farm '$(TARGET_CC_PATH)' $(PLUGIN)
