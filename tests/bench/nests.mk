# Nests played by bots, on seeds 1 to SEEDS. The figures are in cratecrawl(7).

.PHONY: bench-nests
bench-nests: $(BUILD)/tests/bench/nests
	@$< $(SEEDS)

$(BUILD)/tests/bench/nests: %: %.o %_bot.o $(LIBRARY)
	$(LINK)

# The bytes that a turn sends to the terminal.
.PHONY: bench-nests-screen
bench-nests-screen: $(PROGRAM) $(BUILD)/tests/bench/nests_screen
	@CRATECRAWL=$(abspath $(PROGRAM)) $(BUILD)/tests/bench/nests_screen

$(BUILD)/tests/bench/nests_screen: %: %.o $(SUPPORT) $(LIBRARY)
	$(LINK) $(TEST_LDLIBS)
