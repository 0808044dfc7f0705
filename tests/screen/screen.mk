.PHONY: check-terminfo

$(BUILD)/tests/screen/terminfo_keys: %: %.o $(SUPPORT) $(LIBRARY)
	$(LINK) $(TEST_LDLIBS)

check-terminfo: $(BUILD)/tests/screen/terminfo_keys
	$<
