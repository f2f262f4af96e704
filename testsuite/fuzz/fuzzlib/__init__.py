"""The parts of the fuzzer's driver."""
