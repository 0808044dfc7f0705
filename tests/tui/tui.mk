.PHONY: check-terminfo

$(BUILD)/tests/tui/terminfo_keys: %: %.o $(SUPPORT) $(LIBRARY)
	$(LINK) $(TEST_LDLIBS)

check-terminfo: $(BUILD)/tests/tui/terminfo_keys
	$<
