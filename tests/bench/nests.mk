# Nests played by bots, on seeds 1 to SEEDS. The figures are in cratecrawl(7).

.PHONY: bench-nests
bench-nests: $(BUILD)/tests/bench/nests
	@$< $(SEEDS)

$(BUILD)/tests/bench/nests: %: %.o %_bot.o $(LIBRARY)
	$(LINK)
