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

# The second rules. In each row, `oil` is what is left at the end of a floor, `dark` counts the runs
# in which the lamp went out, and the last two figures are the most milliseconds to make a floor.
PACT_PARTS ?= skill ranks daily pacts
.PHONY: bench-pacts
bench-pacts: $(BUILD)/tests/bench/pacts
	@for part in $(PACT_PARTS); do $< $$part 1 $(or $(SEEDS),500) || exit; done

$(BUILD)/tests/bench/pacts: %: %.o $(BUILD)/tests/bench/nests_bot.o $(LIBRARY)
	$(LINK)
