# Starting, listing and searching with a large library. BASELINE may name another build of the
# program, such as an earlier release, to measure beside this one. The figures are in cratecrawl(7).

.PHONY: bench-library
bench-library: $(PROGRAM) $(BUILD)/tests/bench/library
	$(BUILD)/tests/bench/library $(abspath $(PROGRAM) $(BASELINE))

$(BUILD)/tests/bench/library: $(BUILD)/tests/bench/library.o $(BUILD)/tests/bench/sample.o \
		$(SUPPORT) $(LIBRARY)
	$(LINK) $(TEST_LDLIBS)
