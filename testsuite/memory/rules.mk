# make check-memory: the DejaGnu suites, with the plugin built under ASan and
# UBSan.  Any report fails, and so does a leak of the plugin's own.  TESTS and
# FILES select as they do for make check.

SANITIZED_BUILD := $(BUILD)/sanitized
SANITIZED_FLAGS := -O0 -g1 -fsanitize=address,undefined
SANITIZER_LOGS := $(SANITIZED_BUILD)/reports

.PHONY: check-memory

check-memory:
	@rm -rf $(SANITIZER_LOGS) && mkdir -p $(SANITIZER_LOGS)
	@REAL_CC='$(TARGET_CC_PATH)' REPORT_FOLDER='$(abspath $(SANITIZER_LOGS))' \
	  ASAN_RUNTIME=$$($(CXX) -print-file-name=libasan.so) \
	  $(MAKE) --no-print-directory check-dg BUILD=$(SANITIZED_BUILD) WARNINGS= \
	  HOST_BUILD=$(SANITIZED_BUILD)/host CFLAGS='$(SANITIZED_FLAGS)' \
	  CXXFLAGS='$(SANITIZED_FLAGS)' LDFLAGS='$(SANITIZED_FLAGS)' \
	  TARGET_CC_PATH='$(CURDIR)/testsuite/memory/sanitized-cc'; \
	  status=$$?; testsuite/memory/sift-reports $(SANITIZER_LOGS) && exit $$status
