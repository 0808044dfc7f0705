# The generator's and the dungeon's benchmarks. Their figures are in cratecrawl(7).

.PHONY: bench-generate bench-dungeon

$(BUILD)/tests/bench/generate: $(addprefix $(BUILD)/tests/bench/,generate.o sample.o) $(LIBRARY)
	$(LINK)

$(BUILD)/tests/bench/dungeon: $(addprefix $(BUILD)/tests/bench/,dungeon.o bot.o sample.o) $(LIBRARY)
	$(LINK)

bench-generate bench-dungeon: bench-%: $(BUILD)/tests/bench/%
	@$<
