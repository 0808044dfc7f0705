.PHONY: check-package check-completions

check-package: dist $(BUILD)/tests/packaging/test_first_game
	sh tests/packaging/deb.sh $(TARBALL) $(VERSION) $(BUILD)/tests/packaging/test_first_game

$(BUILD)/tests/packaging/completions: %: %.o $(SUPPORT) $(LIBRARY)
	$(LINK) $(TEST_LDLIBS)

check-completions: $(BUILD)/tests/packaging/completions $(PROGRAM)
	CRATECRAWL="$(abspath $(PROGRAM))" $<
