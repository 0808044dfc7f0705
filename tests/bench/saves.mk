# Importing solutions, and marking a large library. The figures are in cratecrawl(7).

.PHONY: bench-saves
bench-saves: $(BUILD)/tests/bench/saves
	@rm -rf $(BUILD)/bench-saves
	@$< $(BUILD)/bench-saves
	@rm -rf $(BUILD)/bench-saves

$(BUILD)/tests/bench/saves: $(BUILD)/tests/bench/saves.o $(LIBRARY)
	$(LINK)
