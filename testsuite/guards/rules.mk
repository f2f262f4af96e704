# make check-guards: break each listed legality guard, and see that a test fails.
# TESTS=widemul takes only that list, GUARDS='stores.cc max_bits' only entries
# with one of those words, and FILES='a.c b*.c' only those tests.

.PHONY: check-guards

check-guards:
	@testsuite/guards/check-guards --cc '$(TARGET_CC_PATH)' --build $(BUILD) \
	  --lists '$(TESTS)' --guards '$(GUARDS)' --files '$(FILES)' $(if $(FRESH),--fresh)
