# What the screen costs: bytes a move, idle bytes, bursts, and the browser on a huge collection.
# SCREEN_LEVELS names the levels whose solutions are typed.

SCREEN_LEVELS ?= first-steps

.PHONY: bench-screen
bench-screen: $(PROGRAM) $(BUILD)/tests/bench/screen
	CRATECRAWL=$(abspath $(PROGRAM)) $(BUILD)/tests/bench/screen $(SCREEN_LEVELS)

$(BUILD)/tests/bench/screen: $(BUILD)/tests/bench/screen.o $(SUPPORT) $(LIBRARY)
	$(LINK) $(TEST_LDLIBS)
