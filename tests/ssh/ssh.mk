.PHONY: check-ssh

WITH_SSHD = CRATECRAWL="$(abspath $(PROGRAM))" sh tests/ssh/with_sshd.sh

$(BUILD)/tests/ssh/remote_play $(BUILD)/tests/ssh/hosted_play: %: %.o $(SUPPORT) $(LIBRARY)
	$(LINK) $(TEST_LDLIBS)

check-ssh: $(BUILD)/tests/ssh/remote_play $(BUILD)/tests/ssh/hosted_play $(PROGRAM)
	$(WITH_SSHD) $(BUILD)/tests/ssh/remote_play
	$(WITH_SSHD) $(BUILD)/tests/ssh/hosted_play private
	$(WITH_SSHD) $(BUILD)/tests/ssh/hosted_play public
