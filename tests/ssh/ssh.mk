.PHONY: check-ssh

$(BUILD)/tests/ssh/remote_play: %: %.o $(SUPPORT) $(LIBRARY)
	$(LINK) $(TEST_LDLIBS)

check-ssh: $(BUILD)/tests/ssh/remote_play $(PROGRAM)
	CRATECRAWL="$(abspath $(PROGRAM))" sh tests/ssh/with_sshd.sh $<
