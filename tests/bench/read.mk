# Opening large collections. The figures are in cratecrawl(7).

.PHONY: bench-read
bench-read: $(BUILD)/tests/bench/read
	@$< $(BUILD)/bench-read.levels

$(BUILD)/tests/bench/read: $(BUILD)/tests/bench/read.o $(LIBRARY)
	$(LINK)
