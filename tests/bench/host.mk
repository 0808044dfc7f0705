# A public host under load, through a real sshd on loopback. It needs Linux, for /proc.
# HOST_PLAYERS connect at once, HOST_ASKERS of them ask the solver, and each of the two rounds of
# play lasts HOST_SECONDS.

HOST_PLAYERS ?= 200
HOST_ASKERS ?= 20
HOST_SECONDS ?= 15

.PHONY: bench-host
bench-host: $(PROGRAM) $(BUILD)/tests/bench/host
	@PLAYERS=$(HOST_PLAYERS) ASKERS=$(HOST_ASKERS) ROUND=$(HOST_SECONDS) \
		$(WITH_SSHD) $(BUILD)/tests/bench/host public

$(BUILD)/tests/bench/host: %: %.o $(BUILD)/tests/bench/host_crowd.o $(SUPPORT) $(LIBRARY)
	$(LINK) $(TEST_LDLIBS)
