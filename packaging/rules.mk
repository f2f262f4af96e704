# make install, uninstall, dist and deb; see docs/install.md.

.PHONY: install uninstall dist deb compiler-package

# Paths go through the environment, so that no character in them needs quoting.
export DESTDIR PREFIX SUPPORT_PREFIX

$(PLUGIN): $(HOST_BUILD)/packaging/require-gcc.c.o

install: $(PLUGIN)
	@packaging/install $(VERSION) $(PLUGIN) $(TARGET_CC)

uninstall:
	@packaging/uninstall $(TARGET_CC)

dist:
	@packaging/dist opfuse-$(VERSION) build

deb: compiler-package $(PLUGIN)
	@packaging/debian/build $(VERSION) $(PLUGIN) build $(TARGET_CC)

# Fails before the long build if no package can be made.
compiler-package:
	@packaging/debian/compiler-package $(TARGET_CC) >/dev/null
