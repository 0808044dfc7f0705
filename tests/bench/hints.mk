# How short a game is that follows the hints. The figures are in cratecrawl(7).
#
#   make bench-hints SOURCE=FILE

SOURCE = loading-bay

.PHONY: bench-hints
bench-hints: $(BUILD)/tests/bench/hints
	@$< '$(SOURCE)'

$(BUILD)/tests/bench/hints: %: %.o $(SUPPORT) $(LIBRARY)
	$(LINK) $(TEST_LDLIBS)
