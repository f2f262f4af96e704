# The failing program of docs/troubleshooting.md.  RUN may name an emulator.
CFLAGS ?= -O2

check: program
	$(RUN) ./program

program: main.o matrix.o words.o
	$(CC) $(CFLAGS) -static $^ -o $@
